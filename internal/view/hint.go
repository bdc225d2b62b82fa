package view

import (
	"arachnid/internal/game"
	"arachnid/templates"
)

func hintWords(p templates.Page, t *game.Table) string {
	h := t.Hint
	if h.Of == 0 {
		return p.T("hint.none")
	}
	words := p.T("hint.says_deal")
	if !h.Move.IsDeal() {
		words = p.T("hint.says", "move", comingMoveWords(p, t.View, h.Move), "reason", p.T("hint.reason."+string(h.Reason)))
	}
	if h.Number > 1 {
		return p.T("hint.counted", "n", h.Number, "of", h.Of, "hint", words)
	}
	return words
}
