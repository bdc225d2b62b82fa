package solver

import (
	"context"

	"arachnid/internal/engine"
)

// Bounds say where a game was lost. Every position up to WinnableAt can be won,
// none from LostAt on can, and nothing is known of those between.
type Bounds struct {
	WinnableAt int           // the most moves after which a win is proven, or -1
	Line       []engine.Move // that win
	LostAt     int           // the fewest moves after which a loss is proven, or -1
}

// Exact reports whether the losing move is proven. It is move number LostAt,
// counted from 1; a LostAt of 0 means that the deal could never be won.
func (b Bounds) Exact() bool { return b.LostAt == b.WinnableAt+1 }

// FindLoss searches the positions of a game, up to its cursor, for the point at
// which it was lost. It does not change g. It calls progress, if not nil, each
// time that the bounds narrow. If ctx ends it returns the bounds so far;
// otherwise the same game and limits always give the same result.
func FindLoss(ctx context.Context, g *engine.Game, limits Limits, progress func(Bounds)) Bounds {
	g = g.Clone()
	last := g.Cursor()
	bounds, lost, left := Bounds{WinnableAt: -1, LostAt: -1}, last+1, limits.Work
	open := func() bool { return lost-bounds.WinnableAt > 1 && ctx.Err() == nil && (limits.Work == 0 || left > 0) }
	for work := int64(20_000); open(); work *= 4 {
		tried := map[int]Verdict{}
		probe := func(at int) Verdict {
			if verdict, ok := tried[at]; ok {
				return verdict
			}
			g.Seek(at)
			share := work
			if limits.Work > 0 {
				share = min(work, left)
			}
			result := SolveWithin(ctx, g.Position(), Limits{Work: share, Memory: limits.Memory})
			left -= max(1, result.Work)
			switch tried[at] = result.Verdict; result.Verdict {
			case Winnable:
				bounds.WinnableAt, bounds.Line = at, result.Moves
			case Unwinnable:
				bounds.LostAt, lost = at, at
			case Unknown:
				return Unknown
			}
			if progress != nil {
				progress(bounds)
			}
			return result.Verdict
		}
		probe(lost - 1)
		// An undecided position narrows only this round's bisection, never the bounds.
		for high := lost; open() && high-bounds.WinnableAt > 1; {
			if at := (bounds.WinnableAt + high) / 2; probe(at) != Winnable {
				high = at
			}
		}
		for low := bounds.WinnableAt; open() && lost-low > 1; {
			if at := (low + lost) / 2; probe(at) != Unwinnable {
				low = at
			}
		}
	}
	return bounds
}
