package spider

import (
	"math"
	"slices"

	"arachnid/internal/engine"
)

// A deal is costly to score, so it is tried only from the stage's best positions.
const (
	triesPerDeal   = 8 // for each deal that is wanted
	triesPerFamily = 4 // at first: a rearrangement can change what the row lands on
)

// deal makes the next stage's first level from the best deals of this one.
func (s *beam) deal(row []engine.Card, width int) {
	width = width*int(s.seeds)/100 + 1
	s.scoreDeals(row, triesPerDeal*width)
	s.level = s.level[:0]
	var n node
	for s.chooser.begin(s.deals, width, true); len(s.level) < width; {
		c, ok := s.next()
		if !ok {
			break
		}
		if !s.chooser.hasRoom(s.family(s.tree.at(c.parent))) {
			continue
		}
		if s.child(&n, c.parent, engine.DealMove); !s.deadlocked(&n) {
			s.keep(&n, c.moves+1)
		}
	}
}

// scoreDeals keeps the stage's best positions, fills their gaps, and scores them as dealt on.
func (s *beam) scoreDeals(row []engine.Card, want int) {
	s.chooser.begin(s.deals, want, true)
	s.chooser.quota = triesPerFamily
	s.seen.reset(min(want, len(s.deals)))
	for s.deals = s.deals[:0]; len(s.deals) < want; {
		c, ok := s.next()
		if !ok {
			break
		}
		if !s.chooser.hasRoom(s.family(s.tree.at(c.parent))) || !s.fillGaps(c, row) {
			continue
		}
		n := s.tree.at(c.parent)
		if !s.seen.add(s.hash(n)) {
			continue
		}
		s.chooser.take()
		c.score = s.scorer.move * int32(c.moves)
		for place, column := range n.table[:s.columns] {
			c.score += s.dealtCost(row, place, column)
		}
		s.deals = append(s.deals, *c)
	}
}

// fillGaps plays on from a deal's parent until it has no gap, and reports whether it could.
func (s *beam) fillGaps(c *candidate, row []engine.Card) bool {
	var n node
	for range s.columns {
		t := &s.tree.at(c.parent).table
		to := slices.Index(t[:s.columns], gap)
		if to < 0 {
			return true
		}
		m, ok := s.bestFill(t, row, to)
		if !ok {
			break
		}
		s.child(&n, c.parent, m)
		c.parent = s.tree.add(&n)
		c.moves++
	}
	return false
}

// bestFill returns the move into a gap that looks best once the row is dealt.
// It reports false if no column has a card to spare.
func (s *beam) bestFill(t *table, row []engine.Card, to int) (best engine.Move, ok bool) {
	least := int32(math.MaxInt32)
	for from, c := range t[:s.columns] {
		count := c.length()
		if s.bases.of(c).uncovered == gap {
			count = min(1, count/2)
		}
		if count == 0 {
			continue
		}
		change := s.dealtCost(row, from, s.bases.lift(c, count)) - s.dealtCost(row, from, c) +
			s.dealtCost(row, to, s.bases.put(gap, c.last(), count))
		if change < least {
			least, best, ok = change, engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}, true
		}
	}
	return best, ok
}

// dealtCost is the cost of a column in that place once the row is dealt.
func (s *beam) dealtCost(row []engine.Card, place int, c column) int32 {
	under := s.bases.of(c)
	cost := under.cost + s.scorer.run[c.length()]
	if place >= len(row) {
		return cost
	}
	switch card := row[place]; {
	case c.last() == card+1:
		c = s.bases.settle(c.longer(1))
		return s.bases.of(c).cost + s.scorer.run[c.length()] - s.dealtJoin
	case c.rank() == uint8(card.Rank())+1:
		return cost + s.onStep(&under.shape)
	default:
		return cost + s.onBreak(c, &under.shape, uint8(card.Rank()))
	}
}
