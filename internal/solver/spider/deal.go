package spider

import (
	"math"
	"math/bits"
	"slices"

	"arachnid/internal/engine"
)

// dealtCost is the cost of a column in that place once the next row is dealt.
func (s *solver) dealtCost(place int, c column) int32 {
	w, under := s.seats.weights, s.seats.of(c)
	cost := under.cost + s.scorer.run[c.length()]
	if place >= len(s.row) {
		return cost
	}
	switch card := s.row[place]; {
	case c.last() == card+1:
		c = s.seats.settle(c.longer(1))
		return s.seats.of(c).cost + s.scorer.run[c.length()] + w.dealtJoin
	case c.rank() == uint8(card.Rank())+1:
		return cost + w.onStep(&under.shape) + w.dealtStep
	default:
		return cost + w.onBreak(c, &under.shape, card)
	}
}

// bestFill returns the move into a gap that looks best once the next row is
// dealt. It reports false if no column has a card to spare.
func (s *solver) bestFill(t *table, to int) (best engine.Move, ok bool) {
	least := int32(math.MaxInt32)
	for from, c := range t[:s.columnCount] {
		count := c.length()
		if s.seats.of(c).bared == gap {
			count = min(1, count/2)
		}
		if count == 0 {
			continue
		}
		change := s.dealtCost(from, s.seats.lift(c, count)) - s.dealtCost(from, c) + s.dealtCost(to, s.seats.put(gap, c.last(), count))
		if change < least {
			least, best, ok = change, engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}, true
		}
	}
	return best, ok
}

// fillGaps adds a node for each move that fills a gap, and returns the last
// node. It reports false if a gap stays.
func (s *solver) fillGaps(at int32) (int32, bool) {
	for range s.columnCount {
		n := s.tree.at(at)
		to := slices.Index(n.table[:s.columnCount], gap)
		if to < 0 {
			return at, true
		}
		m, ok := s.bestFill(&n.table, to)
		if !ok {
			break
		}
		at = s.tree.add(&node{n.table, at, n.moves + 1, m})
		s.play(&s.tree.at(at).table, m)
	}
	return at, false
}

// scoreDeals takes the stage's best positions, fills their gaps, and scores their deals.
func (s *solver) scoreDeals(limit int) {
	w := s.seats.weights
	ranked := s.rank(s.deals)
	s.families = zeroed(s.families, 4<<bits.Len(uint(min(limit, len(ranked)))))
	s.deals = s.deals[:0]
	for _, c := range ranked {
		if len(s.deals) == limit {
			break
		}
		count := s.family(&s.tree.at(c.parent).table)
		if int32(*count)*10 >= w.crowdDeal*4 {
			continue
		}
		*count++
		at, ok := s.fillGaps(c.parent)
		if !ok {
			continue
		}
		n := s.tree.at(at)
		score := s.scorer.move * int32(n.moves)
		var lasts, heads rankCounts
		for place, c := range n.table[:s.columnCount] {
			score += s.dealtCost(place, c)
			lasts += oneOf(c.rank())
			heads += oneOf(c.headRank())
		}
		score -= w.dealtRanks*int32(bits.OnesCount64(lasts.present())) + w.dealtMobile*int32(bits.OnesCount64(s.rowRanks.present()&(heads.present()<<4)))
		s.deals = append(s.deals, candidate{score, at, engine.DealMove})
	}
}

// dealAll makes the best deals, and returns the first of the nodes that they lead to.
func (s *solver) dealAll(width int) int32 {
	w := s.seats.weights
	if !s.exhaustive {
		s.scoreDeals(width*int(w.offers)/10 + 1)
	}
	s.seen.reset(min(width, len(s.deals)))
	s.families = zeroed(s.families, 4<<bits.Len(uint(min(width, len(s.deals)))))
	level := s.tree.size
	for _, c := range s.rank(s.deals) {
		parent := s.tree.at(c.parent)
		count := s.family(&parent.table)
		if !s.exhaustive && int32(*count)*10 >= w.crowdDeal || !s.seen.add(s.hash(&parent.table)) {
			continue
		}
		*count++
		n := node{parent.table, c.parent, parent.moves + 1, engine.DealMove}
		for place, card := range s.row {
			n.table[place] = s.seats.put(n.table[place], card, 1)
		}
		if s.tree.add(&n) > s.nodeLimit {
			return -1
		}
		if int(s.tree.size-level) == width {
			break
		}
	}
	return level
}
