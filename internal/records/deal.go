package records

import (
	"cmp"
	"slices"
	"time"

	"arachnid/internal/engine"
)

// A deal is every game of one deal number, taken together.
type deal struct {
	number            engine.Deal
	firstMove         time.Time
	fastest, shortest *Game // among its uncoached wins
	coachedWin        bool
	abandoned         bool
}

func (d *deal) add(g *Game) {
	if g.Started() && (d.firstMove.IsZero() || g.StartedAt.Before(d.firstMove)) {
		d.firstMove = g.StartedAt
	}
	switch {
	case !g.Won():
		// A restart with no move of its own counts here, or Restart then New deal would save a streak.
		d.abandoned = d.abandoned || g.Abandoned
	case g.Coached:
		d.coachedWin = true
	default:
		d.shortest = order(byMoves).better(d.shortest, g)
		if g.Timed() {
			d.fastest = order(byTime).better(d.fastest, g)
		}
	}
}

// dealsPlayed returns the deals that have a move, in the order of that move.
func dealsPlayed(games []*Game) []*deal {
	byNumber := make(map[engine.Deal]*deal, len(games))
	deals := make([]*deal, 0, len(games))
	for _, g := range games {
		d := byNumber[g.Deal]
		if d == nil {
			d = &deal{number: g.Deal}
			byNumber[g.Deal], deals = d, append(deals, d)
		}
		d.add(g)
	}
	deals = slices.DeleteFunc(deals, func(d *deal) bool { return d.firstMove.IsZero() })
	slices.SortFunc(deals, func(a, b *deal) int {
		if c := a.firstMove.Compare(b.firstMove); c != 0 {
			return c
		}
		return cmp.Compare(a.number, b.number)
	})
	return deals
}
