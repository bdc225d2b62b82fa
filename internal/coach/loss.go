package coach

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

// FindLoss is solver.FindLoss within the coach's limits. Call it from a job.
//
// It does the work of half the time limit, so its answer does not depend on
// load. The clock stops it only on a machine that is six times too slow.
func (c *Coach) FindLoss(ctx context.Context, g *engine.Game, progress func(solver.Bounds)) solver.Bounds {
	ctx, cancel := context.WithTimeout(ctx, 3*c.limit)
	defer cancel()
	return solver.FindLoss(ctx, g, solver.Limits{Work: solver.WorkIn(c.limit / 2)}, progress)
}
