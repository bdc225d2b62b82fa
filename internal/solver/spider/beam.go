package spider

import (
	"math"
	"math/bits"
	"slices"
)

// An outcome is how a pass ended.
type outcome uint8

const (
	ranDry  outcome = iota // no position was left to try
	won                    // the tree's last node is a win
	stopped                // the budget or the memory ran out
)

// pass searches each stage, the play between two deals, in turn. It goes one
// move deeper at a time, and keeps the best width positions at each depth.
func (s *solver) pass(width int) outcome {
	w := s.seats.weights
	s.seats.reset(w)
	s.tree.size = 0
	var root node
	for i := range s.columnCount {
		root.table[i] = s.seats.load(s.start.Column(i))
	}
	s.tree.add(&root)
	stock := s.stock
	for level := int32(0); ; {
		s.row, stock = stock[:min(len(stock), s.columnCount)], stock[min(len(stock), s.columnCount):]
		s.scorer.prepare(w, s.row, int32((len(stock)+len(s.row)+s.columnCount-1)/s.columnCount))
		s.rowRanks = 0
		for _, c := range s.row {
			s.rowRanks += oneOf(uint8(c.Rank()))
		}
		width := width
		if !s.exhaustive {
			if len(s.row) == 0 {
				width = width*int(w.endWidth)/100 + 1
			} else {
				width = max(2, width*(100+int(w.slope)*(len(stock)/s.columnCount-2))/100)
			}
		}
		if end := s.stage(level, width); end != ranDry || len(s.deals) == 0 {
			return end
		}
		level = s.dealAll(width*int(w.seeds)/100 + 1)
		if level < 0 {
			return stopped
		}
	}
}

// stage searches on from the nodes that start at level, and collects their deals.
func (s *solver) stage(level int32, width int) outcome {
	w := s.seats.weights
	s.deals = s.deals[:0]
	s.seen.reset(min(width*16, 1<<18))
	for i := level; i < s.tree.size; i++ {
		t := &s.tree.at(i).table
		if *t == (table{}) && len(s.row) == 0 {
			s.tree.size = i + 1
			return won
		}
		s.seen.add(s.hash(t))
	}
	patience := int(w.patience)
	if len(s.row) == 0 {
		patience = int(w.endPatience)
	}
	best, idle := int32(math.MaxInt32), 0
	for level < s.tree.size {
		s.steps = s.steps[:0]
		for i := level; i < s.tree.size; i++ {
			if !s.spend() {
				return stopped
			}
			s.expand(i, s.exhaustive)
		}
		if idle*10 > patience && !s.exhaustive {
			break
		}
		level = s.tree.size
		s.families = zeroed(s.families, 4<<bits.Len(uint(min(width, len(s.steps)))))
		idle++
		for _, c := range s.rank(s.steps) {
			parent := s.tree.at(c.parent)
			n := node{parent.table, c.parent, parent.moves + 1, c.move}
			s.play(&n.table, c.move)
			count := s.family(&n.table)
			if !s.exhaustive && int32(*count)*10 >= w.crowd || !s.seen.add(s.hash(&n.table)) {
				continue
			}
			*count++
			s.tree.add(&n)
			if len(s.row) == 0 && n.table == (table{}) {
				return won
			}
			if score := c.score - s.scorer.move*int32(n.moves)*w.strict/100; score < best {
				best, idle = score, 0
			}
			if s.tree.size > s.nodeLimit {
				return stopped
			}
			if int(s.tree.size-level) == width {
				break
			}
		}
	}
	s.lastBest = best
	return ranDry
}

func (s *solver) family(t *table) *uint8 {
	var sum uint32
	for _, id := range t[:s.columnCount] {
		sum += s.seats.of(id).family
	}
	return &s.families[int(sum)&(len(s.families)-1)]
}

// rank returns the candidates from best to worst, by a counting sort.
func (s *solver) rank(candidates []candidate) []candidate {
	if s.exhaustive || len(candidates) == 0 {
		return candidates
	}
	least, most := int32(math.MaxInt32), int32(math.MinInt32)
	for _, c := range candidates {
		least, most = min(least, c.score), max(most, c.score)
	}
	shift := max(0, bits.Len32(uint32(most-least))-bits.Len(uint(len(candidates)))) & 31
	counts := zeroed(s.counts, int(most-least)>>shift+2)
	for _, c := range candidates {
		counts[(c.score-least)>>shift+1]++
	}
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
	ranked := slices.Grow(s.ranked[:0], len(candidates))[:len(candidates)]
	for _, c := range candidates {
		at := &counts[(c.score-least)>>shift]
		ranked[*at] = c
		*at++
	}
	s.counts, s.ranked = counts, ranked
	return ranked
}
