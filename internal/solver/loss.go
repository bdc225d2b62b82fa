package solver

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/spider"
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

// maxEffort ends a search that has no limit on work, and keeps its shifts in range.
const maxEffort = 40

// FindLoss searches the positions of a game, up to its cursor, for the point at
// which it was lost. It does not change g. It calls progress, if not nil, each
// time that the bounds narrow. If ctx ends it returns the bounds so far;
// otherwise the same game and limits always give the same result.
func FindLoss(ctx context.Context, g *engine.Game, limits Limits, progress func(Bounds)) Bounds {
	s := &lossSearch{ctx: ctx, game: g.Clone(), limits: limits, progress: progress, bounds: Bounds{WinnableAt: -1, LostAt: -1}}
	s.spans = spansOf(s.game)
	s.won, s.lost = -1, len(s.spans)
	for ; s.open() && s.effort <= maxEffort; s.effort++ {
		s.seekLosses()
		s.seekWins()
	}
	return s.bounds
}

// A lossSearch narrows the undecided spans of a game from both sides, in rounds
// of rising effort. An attempt that fails never narrows them.
type lossSearch struct {
	ctx      context.Context
	game     *engine.Game
	limits   Limits
	progress func(Bounds)

	spans     []span
	won, lost int // the last span that is proven winnable, and the first that is proven lost
	bounds    Bounds
	attempts  spider.Attempts
	effort    int
	work      int64 // done so far
}

func (s *lossSearch) open() bool {
	return s.lost-s.won > 1 && s.ctx.Err() == nil && (s.limits.Work == 0 || s.work < s.limits.Work)
}

// seekLosses works back from the end. A proof of loss is cheapest there, and about twice
// as costly with each span before, so the steps double only while the proofs are easy.
func (s *lossSearch) seekLosses() {
	for step := 1; s.open(); {
		before := s.work
		switch proven := s.prove(Unwinnable, s.lost-step, s.effort); {
		case proven && (s.work-before)<<(4*min(step, 3)) < workAt(s.effort):
			step *= 2
		case !proven && step == 1:
			return
		default:
			step = 1
		}
	}
}

// laterEffort is how much less effort goes to the spans after one that has failed: a quarter of the work.
const laterEffort = 4

// seekWins works on from the last win, since each later span has fewer. After a
// failure it bisects the rest, where a narrow win can still be easier to find.
func (s *lossSearch) seekWins() {
	for step := 1; s.effort > 0 && s.open(); {
		if s.prove(Winnable, min(s.won+step, s.lost-1), s.effort) {
			step *= 2
			continue
		}
		if step == 1 {
			break
		}
		step = 1
	}
	effort := max(s.effort-laterEffort, 0)
	s.prove(Winnable, s.lost-1, effort)
	for high := s.lost; s.open() && high-s.won > 1; high = min(high, s.lost) {
		if at := (s.won + high + 1) / 2; !s.prove(Winnable, at, effort) {
			high = at
		}
	}
}

// prove makes an attempt at a verdict on an undecided span, and reports
// whether it succeeded. The opposite verdict narrows the bounds too.
func (s *lossSearch) prove(goal Verdict, at, effort int) bool {
	if !s.open() || at <= s.won || at >= s.lost {
		return false
	}
	span := &s.spans[at]
	s.game.Seek(span.last)
	var workLeft int64
	if s.limits.Work > 0 {
		workLeft = s.limits.Work - s.work
	}
	budget := search.NewBudget(s.ctx, workLeft).LimitMemory(s.limits.Memory)
	verdict, line := span.attempt(&s.attempts, budget, s.game.Position(), goal, effort)
	s.work += budget.Used()
	switch verdict {
	case Winnable:
		s.won, s.bounds.WinnableAt, s.bounds.Line = at, span.last, line
	case Unwinnable:
		s.lost, s.bounds.LostAt = at, span.first
	case Unknown:
		return false
	}
	if s.progress != nil {
		s.progress(s.bounds)
	}
	return verdict == goal
}
