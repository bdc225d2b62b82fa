package spider

import (
	"math/bits"

	"arachnid/internal/engine"
)

// expand scores a node's moves without making them, and lists it as a candidate
// for the deal. Unless the pass is thorough, it splits a run only to join its own suit.
func (s *beam) expand(parent int32, moves int32) {
	n, w, sc, all := s.tree.at(parent), s.bases.weights, &s.scorer, s.thorough
	var (
		endingIn     [16]uint16 // by rank, a bit for each column; gaps are at 0
		ranks        uint16
		lasts, heads rankCounts
		costs        [engine.MaxColumns]int32
	)
	total := sc.move * moves
	columns := n.table[:s.columns]
	for i, c := range columns {
		endingIn[c.rank()] |= 1 << i
		ranks |= 1 << c.rank()
		lasts += oneOf(c.rank())
		heads += oneOf(c.headRank())
		costs[i] = s.bases.of(c).cost + sc.end(i, c)
		total += costs[i]
	}
	if s.dealsLeft(n) > 0 {
		s.deals = append(s.deals, candidate{total - sc.freedom(lasts, heads), parent, uint16(moves), engine.DealMove})
	}
	gaps, fixed := s.usefulGaps(n, endingIn[0]), s.fixed(n)
	steps := s.steps
	for from, c := range columns {
		// A bit for each number of cards that has somewhere to go.
		counts := ranks >> c.rank() & (2<<c.length() - 2)
		if gaps != 0 && c != gap {
			counts |= 1 << c.length()
			if all {
				counts = 2<<c.length() - 2
			}
		}
		for ; counts != 0; counts &= counts - 1 {
			count := uint8(bits.TrailingZeros16(counts))
			onto := c.last() + engine.Card(count)
			whole := count == c.length()
			left := s.bases.lift(c, count)
			targets := endingIn[onto&15]
			if (whole || all) && (left != gap || fixed > 0) {
				targets |= gaps
			}
			if targets == 0 {
				continue
			}
			lifted := total - costs[from] + s.bases.of(left).cost + sc.end(from, left)
			liftedLasts := lasts + oneOf(left.rank())
			liftedHeads := heads - oneOf(c.headRank()) + oneOf(left.headRank())
			for ; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros16(targets)
				target := columns[to]
				under := s.bases.of(target)
				cost, landed := under.cost, newColumn(0, c.last(), count)
				afterLasts := liftedLasts - oneOf(target.rank())
				switch {
				case target.last() == onto:
					if landed = target.longer(count); landed.finished() {
						landed = under.uncovered
						cost = s.bases.of(landed).cost
						afterLasts += oneOf(landed.rank()) - oneOf(c.rank())
					}
				case target == gap:
					cost = w.onFloor(landed.headRank())
				case whole || all:
					cost += sc.run[target.length()] + w.onStep(&under.shape)
				default:
					continue
				}
				cost += lifted - costs[to] + sc.end(to, landed)
				cost -= sc.freedom(afterLasts, liftedHeads-oneOf(target.headRank())+oneOf(landed.headRank()))
				steps = append(steps, candidate{cost, parent, uint16(moves + 1), engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}})
			}
		}
	}
	s.steps = steps
}
