package spider

import (
	"math/bits"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A shape is what the score knows of the cards under a run.
type shape struct {
	cost int32
	// Columns are of one family if they differ only in the cards after their last
	// break, which can often be rearranged to no purpose.
	family uint32
	ranks  uint16 // a bit for each
	breaks uint8  // places where a card does not lie on the next higher rank
	steps  uint8  // changes of suit since the last break
}

func (c column) ranks() uint16 { return (1<<c.length() - 1) << c.rank() }

// measure returns the shape of a base for head on c, whose own base has the shape under.
func (w *weights) measure(c column, under *shape, head engine.Card, faceDown bool) shape {
	s := shape{under.cost + w.run(c.length()), under.family, under.ranks | c.ranks(), under.breaks, 0}
	rank := uint8(head.Rank())
	inOrder := c.rank() == rank+1
	switch {
	case c == gap:
		s.cost += w.onFloor(rank)
	case c.last() == head+1:
		s.cost += w.hiddenJoin
	case inOrder:
		s.cost += w.onStep(under)
		s.steps = under.steps + 1
	default:
		s.cost += w.onBreak(c, under, rank)
		s.breaks++
	}
	if faceDown {
		s.cost += w.faceDown
	}
	if !inOrder || faceDown {
		s.family = uint32(search.Mix(w.salt + uint64(under.family)<<4 + uint64(rank)))
		s.cost += int32(int8(s.family>>24)) * w.noise >> 8
	}
	return s
}

func (w *weights) run(length uint8) int32 {
	return w.halfRun * int32(length) * int32(uint8(engine.RunLength)-length) >> 4
}

func (w *weights) onFloor(rank uint8) int32 {
	if rank == uint8(engine.King) {
		return w.kingFloor
	}
	return w.floor + w.floorRank*(int32(rank)-7)>>2
}

func (w *weights) onStep(under *shape) int32 { return w.step + w.stacked*int32(under.steps) }

func (w *weights) onBreak(c column, under *shape, rank uint8) int32 {
	cost := w.buriedStep*int32(under.steps) + w.depth*int32(under.breaks+1)>>2 +
		w.buriedParent*int32((under.ranks|c.ranks())>>(rank+1)&1)
	switch {
	case rank < c.rank():
		cost += w.lower
	case rank == c.rank():
		cost += w.equal
	default:
		cost += w.higher
	}
	if rank == uint8(engine.King) {
		cost += w.king
	}
	if under.breaks == 0 {
		cost += w.firstBreak
	}
	return cost
}

// rankCounts has four bits for each rank. Rank 0 counts gaps.
type rankCounts uint64

func oneOf(rank uint8) rankCounts { return 1 << (rank & 15 * 4) }

// present keeps one bit for each rank, from Ace to King, whose count is not 0.
func (r rankCounts) present() uint64 {
	r |= r >> 2
	return uint64(r|r>>1) & 0x0011111111111110
}

// A scorer holds the parts of the score that depend on the stage.
type scorer struct {
	run                 [16]int32
	last                [engine.MaxColumns][64]int32
	gaps                [16]int32
	ranks, mobile, move int32
}

func (s *scorer) prepare(w *weights, row []engine.Card, dealsLeft int) {
	*s = scorer{ranks: w.ranks, mobile: w.mobile, move: w.move + w.earlyMove*int32(dealsLeft-3)/2}
	for length := range uint8(engine.RunLength) {
		s.run[length] = w.run(length)
	}
	for place, card := range row {
		for suit := engine.Clubs; suit <= engine.Spades; suit++ {
			s.last[place][engine.NewCard(card.Rank()+1, suit)] = -w.awaitsRank
		}
		s.last[place][card+1] -= w.awaitsCard
	}
	for n := int32(1); n <= engine.MaxColumns; n++ {
		s.gaps[n] = w.anyGap
		if dealsLeft == 0 {
			s.gaps[n] += w.lateGap * min(n, 3)
		}
	}
}

// end is the cost of a column's run in that place.
func (s *scorer) end(place int, c column) int32 { return s.run[c.length()] + s.last[place][c.last()] }

// freedom is the credit for gaps, for ranks to land on, and for runs that can move.
func (s *scorer) freedom(lasts, heads rankCounts) int32 {
	open := lasts.present()
	return s.gaps[lasts&15] + s.ranks*int32(bits.OnesCount64(open)) +
		s.mobile*int32(bits.OnesCount64(open&(heads.present()<<4)))
}
