package web

import (
	"arachnid/internal/game"
	"arachnid/internal/prefs"
	"arachnid/internal/view"
)

// noteTip remembers the tip or offer that an action's form names.
func (s *server) noteTip(req *request, a game.Action) {
	name := req.field("seen")
	// A tab sends shown and hidden by itself, so the player may not have seen the tip.
	if name == "" || a.Do == game.DoShown || a.Do == game.DoHidden {
		return
	}
	if view.IsTip(name) {
		s.markSeen(req, name)
	}
}

func (s *server) markSeen(req *request, name string) {
	if req.Player == 0 || req.page.Prefs.HasSeen(name) {
		return
	}
	// If this cannot be saved the tip is shown once more, which is no reason to refuse a move.
	if settings, err := s.app.Accounts.ChangePrefs(req.ctx(), req.Visitor, func(p *prefs.Prefs) { p.MarkSeen(name) }); err == nil {
		req.usePrefs(settings)
	}
}
