// Package hint advises a player from the visible cards alone: which move to
// make, whether the game is stuck, and how a decided game plays out.
//
// Every answer is a pure function of the view's cards. The functions leave the
// view unchanged and are safe for concurrent use.
package hint

import (
	"cmp"
	"slices"

	"arachnid/internal/engine"
)

// A Hint is a move, and why it is worth making.
type Hint struct {
	Move   engine.Move
	Reason Reason
}

// Suggest returns useful moves, best first. It returns none exactly when the
// game is won or Assess finds it stuck. Always making the first move ends the
// game: no position comes twice.
func Suggest(v *engine.View) []Hint {
	if v.Won() || tooFewToDeal(v) {
		return nil
	}
	s := newSearch(v)
	defer s.release()
	s.run(bestPlan)

	openings := slices.DeleteFunc(s.openings, func(o opening) bool { return o.plan == noPlan })
	slices.SortStableFunc(openings, func(a, b opening) int { return cmp.Compare(b.plan, a.plan) })
	var hints []Hint
	for i, o := range openings {
		// Almost any move can be followed by a good plan, if only by taking it back.
		if i == 0 || o.gains {
			hints = append(hints, Hint{o.move, reasonFor(v, o.move)})
		}
	}
	return hints
}
