package play

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// HintReasons lists the reasons that a Hint can give, so that a catalogue can be held against them.
func HintReasons() []string {
	var reasons []string
	for _, r := range hint.Reasons() {
		reasons = append(reasons, string(r))
	}
	return reasons
}

// hint shows the best useful move, or the one after that which is showing.
func (t *turn) hint() error {
	g := t.game
	if g.won() {
		return engine.ErrWon
	}
	next := new(Hint)
	if hints := hint.Suggest(g.line.Position().View()); len(hints) > 0 {
		i := 0
		if g.hint != nil {
			i = g.hint.Number % len(hints)
		}
		next = &Hint{Move: hints[i].Move, Reason: string(hints[i].Reason), Number: i + 1, Of: len(hints)}
		g.row.Hints++
	}
	t.player.stopSearch()
	g.hint, g.advice = next, Coach{}
	return t.commit()
}

func stuck(view *engine.View) Stuck {
	switch hint.Assess(view) {
	case hint.NoMovesLeft:
		return NoMovesLeft
	case hint.NoUsefulMove:
		return NoUsefulMove
	default:
		return NotStuck
	}
}

// SafeNext reports whether a suit's next card can go to its foundation without spoiling the game.
func (t *Table) SafeNext(suit engine.Suit) bool { return hint.SafeNext(t.View, suit) }
