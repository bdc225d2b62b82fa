package game

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// A Hint is one of a position's useful moves. Of is 0 when there is none.
type Hint struct {
	Move       engine.Move
	Reason     hint.Reason
	Number, Of int
}

// showHint shows the best useful move, or the next best after the one that is showing.
func (g *Game) showHint(in input) Outcome {
	next := new(Hint)
	if hints := hint.Suggest(g.view()); len(hints) > 0 {
		i := 0
		if g.hint != nil {
			i = g.hint.Number % len(hints)
		}
		next = &Hint{Move: hints[i].Move, Reason: hints[i].Reason, Number: i + 1, Of: len(hints)}
		g.Hints++
	}
	g.hint = next
	g.coach.dismiss()
	g.runClock(in.now, in.Tab)
	return Outcome{Next: SaveLatest}
}
