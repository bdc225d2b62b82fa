package spider

import (
	"math"
	"math/bits"

	"arachnid/internal/engine"
)

// A table is a position, less the stock, which the stage knows.
type table [engine.MaxColumns]columnID

// A node is a table and the way to it.
type node struct {
	table  table
	parent int32
	moves  uint16
	move   engine.Move
}

// A candidate is a move that has been scored but not made.
type candidate struct {
	score  int32
	parent int32
	move   engine.Move
}

func (s *solver) tally(t *table) (sum tally) {
	for _, id := range t[:s.columnCount] {
		sum = sum.with(&s.columns.all[id])
	}
	return sum
}

// expand scores a node's moves. Unless all are wanted, it splits a run only to
// lay its end on its own suit.
func (s *solver) expand(parent int32, all bool) {
	n, cs, w := s.tree.at(parent), &s.columns, s.columns.weights
	var endingIn [16]uint16 // by rank, a bit for each column; gaps are at 0
	var sum tally
	var ranks uint16
	for i, id := range n.table[:s.columnCount] {
		c := &cs.all[id]
		endingIn[c.last&15] |= 1 << i
		ranks |= 1 << (c.last & 15)
		sum = sum.with(c)
	}
	sum.cost += w.move * int32(n.moves)
	gaps := endingIn[0]
	if len(s.row) == 0 {
		gaps &= -gaps // with the stock gone, one gap is as good as another
	} else {
		s.offerDeal(parent, sum.gaps())
	}
	for from, id := range n.table[:s.columnCount] {
		c := cs.all[id]
		rest := sum.without(&c)
		counts := ranks >> c.last.Rank() & (2<<c.length - 2)
		if gaps != 0 && id != gap {
			counts |= 1 << c.length
			if all {
				counts = 2<<c.length - 2
			}
		}
		for ; counts != 0; counts &= counts - 1 {
			count := uint8(bits.TrailingZeros16(counts))
			onto := c.last + engine.Card(count)
			targets := endingIn[onto&15]
			whole := count == c.length
			if (whole || all) && (len(s.row) > 0 || !whole || c.below != gap || int(count) == engine.RunLength) {
				targets |= gaps
			}
			for targets &^= 1 << from; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros16(targets)
				target := &cs.all[n.table[to]]
				if !whole && !all && target.last != onto && w.splits <= 0 {
					continue
				}
				after := rest.without(target)
				left, landed := cs.lift(id, count), cs.put(n.table[to], c.last, count)
				after = after.with(&cs.all[left]).with(&cs.all[landed])
				s.steps = append(s.steps, candidate{after.score(&s.gapCredit, w.ranks, w.mobile), parent,
					engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}})
			}
		}
	}
}

// play makes a move other than a deal.
func (s *solver) play(t *table, m engine.Move) {
	last := s.columns.all[t[m.From]].last
	t[m.From], t[m.To] = s.columns.lift(t[m.From], m.Count), s.columns.put(t[m.To], last, m.Count)
}

// dealtOn returns what the next deal makes of a column in that place.
func (s *solver) dealtOn(place int, id columnID) columnID {
	if place >= len(s.row) {
		return id
	}
	return s.columns.put(id, s.row[place], 1)
}

func (s *solver) deal(t *table) {
	for i := range s.row {
		t[i] = s.dealtOn(i, t[i])
	}
}

// offerDeal scores the deal from a node, after filling its gaps.
func (s *solver) offerDeal(parent int32, gaps int) {
	if gaps > 0 && s.exhaustive {
		return // every way to fill them is a node of its own
	}
	n, w := *s.tree.at(parent), s.columns.weights
	for ; gaps > 0; gaps = s.tally(&n.table).gaps() {
		m, ok := s.bestFill(&n.table)
		if !ok {
			return
		}
		s.play(&n.table, m)
		n.moves++
	}
	s.deal(&n.table)
	score := s.tally(&n.table).score(&s.gapCredit, w.dealtRanks, w.dealtMobile) + w.move*int32(n.moves)
	s.deals = append(s.deals, candidate{score, parent, engine.DealMove})
}

// bestFill returns the move into the first gap that looks best once the next
// row is dealt. It reports false if there is no gap, or no card to spare.
func (s *solver) bestFill(t *table) (best engine.Move, ok bool) {
	to := 0
	for to < s.columnCount && t[to] != gap {
		to++
	}
	if to == s.columnCount {
		return best, false
	}
	cs, least := &s.columns, int32(math.MaxInt32)
	cost := func(place int, id columnID) int32 {
		id = s.dealtOn(place, id)
		return cs.all[id].cost
	}
	for from, id := range t[:s.columnCount] {
		c := cs.all[id]
		count := c.length
		if c.bared == gap {
			count = min(1, c.length/2)
		}
		if count == 0 {
			continue
		}
		change := cost(from, cs.lift(id, count)) + cost(to, cs.put(gap, c.last, count)) - cost(from, id)
		if change < least {
			least, best, ok = change, engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}, true
		}
	}
	return best, ok
}

// hash tells tables apart. Once the stock is gone, the columns' order does not count.
func (s *solver) hash(t *table) (hash uint64) {
	place, next := uint64(golden), uint64(0)
	if len(s.row) > 0 {
		next = 1 << 32
	}
	for _, id := range t[:s.columnCount] {
		hash += mix(place + uint64(id))
		place += next
	}
	return hash
}
