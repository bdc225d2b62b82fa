// Package solver decides whether a position can be won by someone who knows every card.
package solver

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/solver/klondike"
	"arachnid/internal/solver/scorpion"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/spider"
	"arachnid/internal/solver/yukon"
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
	if verdict == Winnable && !search.Wins(*p, moves) {
		verdict, moves = Unknown, nil
	}
	return Result{Verdict: verdict, Moves: moves, Work: budget.Used()}
}

// searchFor picks a search by the variant's rules. Each proves losses only under
// the rules that it was written for, so any other mix of them gets no verdict.
func searchFor(v *engine.Variant) func(*search.Budget, *engine.Position) (Verdict, []engine.Move) {
	byColour := v.Land == engine.OtherColour && v.Gap == engine.KingsOnly
	switch {
	case v.Lift == engine.SameSuit && v.Land == engine.AnySuit && v.Gap == engine.AnyCard && v.Stock == engine.RowsIfNoGaps && v.Exit == engine.Runs:
		return spider.Solve
	case v.Lift == engine.AnyOrder && v.Land == engine.SameSuit && v.Stock == engine.Rows && v.Exit == engine.Runs:
		return scorpion.Solve
	case v.Lift == engine.AnyOrder && byColour && v.Stock == engine.NoStock && v.Exit == engine.Foundations:
		return yukon.Solve
	case v.Lift == engine.OtherColour && byColour && v.Stock == engine.ToWaste && v.Exit == engine.FoundationsAndBack:
		return klondike.Solve
	}
	return func(*search.Budget, *engine.Position) (Verdict, []engine.Move) { return Unknown, nil }
}
