// Package solver decides whether a position can be won by someone who knows every card.
package solver

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A Verdict is what a search found out.
type Verdict = search.Verdict

// The verdicts. Unwinnable is given only with a proof.
const (
	Unknown    = search.Unknown
	Winnable   = search.Winnable
	Unwinnable = search.Unwinnable
)

// A Result is the answer for one position.
type Result struct {
	Verdict Verdict
	Moves   []engine.Move // for Winnable, a line that the engine has replayed to the win
	Work    int64         // positions looked at
}

// Solve searches until it has a verdict, ctx is done, or it has looked at about
// that many positions (0 for no such limit). It uses one core and at most
// 256 MB, and does not change p. Bounded by work alone, it gives the same
// result on every machine.
func Solve(ctx context.Context, p *engine.Position, work int64) Result {
	if p.Won() {
		return Result{Verdict: Winnable}
	}
	budget := search.NewBudget(ctx, work)
	table := *p
	verdict, moves := searchFor(p.Variant())(budget, &table)
	if verdict == Winnable && !wins(*p, moves) {
		verdict, moves = Unknown, nil
	}
	return Result{Verdict: verdict, Moves: moves, Work: budget.Used()}
}

func searchFor(*engine.Variant) func(*search.Budget, *engine.Position) (Verdict, []engine.Move) {
	return plain
}

func wins(p engine.Position, moves []engine.Move) bool {
	for _, m := range moves {
		if _, err := p.Apply(m); err != nil {
			return false
		}
	}
	return p.Won()
}
