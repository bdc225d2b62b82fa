package spider

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A table is a position, less the stock, which the stage knows.
type table [engine.MaxColumns]column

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

// expand scores a node's moves. Unless all are wanted, it splits a run only to
// lay its end on its own suit.
func (s *solver) expand(parent int32, all bool) {
	n, w, sc := s.tree.at(parent), s.seats.weights, &s.scorer
	var (
		endingIn     [16]uint16 // by rank, a bit for each column; gaps are at 0
		ranks        uint16
		lasts, heads rankCounts
		costs        [engine.MaxColumns]int32
	)
	total := sc.move * int32(n.moves)
	columns := n.table[:s.columnCount]
	for i, c := range columns {
		endingIn[c.rank()] |= 1 << i
		ranks |= 1 << c.rank()
		lasts += oneOf(c.rank())
		heads += oneOf(c.headRank())
		costs[i] = s.seats.of(c).cost + sc.end(i, c)
		total += costs[i]
	}
	gaps := endingIn[0]
	if len(s.row) == 0 {
		gaps &= -gaps // with the stock gone, one gap is as good as another
	} else if gaps == 0 || !s.exhaustive {
		s.deals = append(s.deals, candidate{total - sc.freedom(lasts, heads), parent, engine.DealMove})
	}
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
			left := s.seats.lift(c, count)
			targets := endingIn[onto&15] &^ (1 << from)
			if (whole || all) && (len(s.row) > 0 || left != gap || c.finished() || s.seats.of(c).breaks > 0) {
				targets |= gaps
			}
			if targets == 0 {
				continue
			}
			lifted := total - costs[from] + s.seats.of(left).cost + sc.end(from, left)
			liftedLasts := lasts + oneOf(left.rank())
			liftedHeads := heads - oneOf(c.headRank()) + oneOf(left.headRank())
			for ; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros16(targets)
				target := columns[to]
				under := s.seats.of(target)
				cost, landed := under.cost, newColumn(0, c.last(), count)
				afterLasts := liftedLasts - oneOf(target.rank())
				switch {
				case target.last() == onto:
					if landed = target.longer(count); landed.finished() {
						landed = under.bared
						cost = s.seats.of(landed).cost
						afterLasts += oneOf(landed.rank()) - oneOf(c.rank())
					}
				case target == gap:
					cost = w.onFloor(landed.headRank())
				case whole || all || w.splits > 0:
					cost += sc.run[target.length()] + w.onStep(&under.shape)
				default:
					continue
				}
				cost += lifted - costs[to] + sc.end(to, landed)
				cost -= sc.freedom(afterLasts, liftedHeads-oneOf(target.headRank())+oneOf(landed.headRank()))
				steps = append(steps, candidate{cost, parent, engine.Move{From: engine.Place(from), To: engine.Place(to), Count: count}})
			}
		}
	}
	s.steps = steps
}

// play makes a move other than a deal.
func (s *solver) play(t *table, m engine.Move) {
	from := t[m.From]
	t[m.From], t[m.To] = s.seats.lift(from, m.Count), s.seats.put(t[m.To], from.last(), m.Count)
}

// hash tells tables apart. Once the stock is gone, the columns' order does not count.
func (s *solver) hash(t *table) (hash uint64) {
	place, next := uint64(golden), uint64(0)
	if len(s.row) > 0 {
		next = 1 << 32
	}
	for _, c := range t[:s.columnCount] {
		hash += mix(place + uint64(c))
		place += next
	}
	return hash
}
