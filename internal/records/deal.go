package records

import (
	"cmp"
	"math"
	"slices"

	"arachnid/internal/engine"
)

const never = math.MaxInt64

// A deal is every game of one deal number, taken together.
type deal struct {
	number            engine.Deal
	firstMove         int64 // Unix milliseconds, or never
	fastest, shortest *Game // among its uncoached wins
	coachedWin        bool
	abandoned         bool
}

func (d *deal) add(g *Game) {
	if g.Started() {
		d.firstMove = min(d.firstMove, g.StartedAt.UnixMilli())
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
func dealsPlayed(games []*Game) []deal {
	placeOf := make(map[engine.Deal]int, len(games))
	deals := make([]deal, 0, len(games))
	for _, g := range games {
		place, met := placeOf[g.Deal]
		if !met {
			place = len(deals)
			placeOf[g.Deal], deals = place, append(deals, deal{number: g.Deal, firstMove: never})
		}
		deals[place].add(g)
	}
	deals = slices.DeleteFunc(deals, func(d deal) bool { return d.firstMove == never })
	slices.SortFunc(deals, func(a, b deal) int {
		if a.firstMove != b.firstMove {
			return cmp.Compare(a.firstMove, b.firstMove)
		}
		return cmp.Compare(a.number, b.number)
	})
	return deals
}
