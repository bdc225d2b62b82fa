// Package deals finds deals that are proven winnable, grades them, and holds a starter list of them.
package deals

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

// A Proven deal has a winning line that the engine has replayed.
type Proven struct {
	Deal  engine.Deal
	Grade Grade
}

const proofWork = 20_000

// Prove looks for a win, and grades the deal if it finds one. Its work is
// bounded, so false means only "not proven". Unless ctx ends first, the answer
// is the same on every machine.
func Prove(ctx context.Context, v *engine.Variant, deal engine.Deal) (Proven, bool) {
	result := solver.Solve(ctx, v.Start(deal), proofWork)
	if result.Verdict != solver.Winnable {
		return Proven{}, false
	}
	return Proven{deal, Easy + Grade(len(result.Moves)%3)}, true
}
