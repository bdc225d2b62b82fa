package spider

import (
	"math/bits"

	"arachnid/internal/engine"
)

type weights struct {
	faceDown, hiddenJoin, offSuit, lower, higher, king, ownParent, anyParent                                                                                               int32
	floor, kingFloor, break1, break2, break3, breakSq, ace, runSq, stacked, downSq                                                                                         int32
	gap1, gap2, gapEnd, ranks, mobile, move, ahead, aheadRank, dealtMobile, dealtRanks, buryOff, highRank, sameRank, floorRank, dealtJoin, dealtStep, moveStage, mobileEnd int32
	patience, crowd, seeds, splits, crowdDeal, endPatience, offers, famMode, endWidth, slope, strict                                                                       int32
}

var tuned = weights{
	faceDown: 27, hiddenJoin: 40, offSuit: 135, lower: 125, higher: 148, king: 24, ownParent: 10, anyParent: 12,
	floor: 105, kingFloor: 110, break1: 35, break2: 18, break3: 8, breakSq: 6, ace: 5, runSq: 12, stacked: 7, downSq: 3,
	gap1: 18, gap2: 8, gapEnd: 15, ranks: 9, mobile: 30, move: 43, ahead: 30, aheadRank: 5, buryOff: 16, sameRank: 20,
	patience: 42, crowd: 20, seeds: 85, crowdDeal: 20, endPatience: 120, offers: 80, endWidth: 100, famMode: 2,
}

// A shape is what the score knows of a seat.
type shape struct {
	cost   int32
	family uint32 // equal for columns that differ only after their last break
	breaks uint8  // places where a card does not lie on the next higher rank
	steps  uint8
	downs  uint8
	cards  uint64 // a bit for each card
}

const everySuit = 1 | 1<<16 | 1<<32 | 1<<48

func (w *weights) run(c column) int32 {
	n := int32(c.length())
	return w.runSq * n * (13 - n) >> 4
}

func (w *weights) onFloor(head uint8) int32 {
	if head == uint8(engine.King) {
		return w.kingFloor
	}
	return w.floor + w.floorRank*(7-int32(head))>>2
}

func (w *weights) onStep(under *shape) int32 { return w.offSuit + w.stacked*int32(under.steps) }

func (w *weights) onBreak(c column, under *shape, head engine.Card) int32 {
	rank := uint8(head.Rank())
	cost := w.lower + w.buryOff*int32(under.steps) + w.highRank*(int32(rank)-7)>>2 + w.breakSq*int32(under.breaks+1)>>2
	if rank > c.rank() {
		cost += w.higher - w.lower
	}
	if rank == c.rank() {
		cost += w.sameRank
	}
	if rank == uint8(engine.King) {
		cost += w.king
	}
	cards := under.cards | (1<<c.length()-1)<<c.last()
	cost += w.ownParent * int32(cards>>((head+1)&63)&1)
	if cards>>(rank+1)&everySuit != 0 {
		cost += w.anyParent
	}
	switch under.breaks {
	case 0:
		cost += w.break1
	case 1:
		cost += w.break2
	case 2:
		cost += w.break3
	}
	return cost
}

func (w *weights) measure(c column, under *shape, head engine.Card, faceDown bool) shape {
	s := *under
	s.cost += w.run(c)
	s.cards |= (1<<c.length() - 1) << c.last()
	s.steps = 0
	rank := uint8(head.Rank())
	inOrder := c.rank() == rank+1
	switch {
	case c == gap:
		s.cost += w.onFloor(rank)
		if w.famMode&1 != 0 {
			return s
		}
	case c.last() == head+1:
		s.cost += w.hiddenJoin
	case inOrder:
		s.cost += w.onStep(under)
		s.steps = under.steps + 1
	default:
		s.cost += w.onBreak(c, under, head)
		s.breaks++
	}
	if faceDown {
		s.cost += w.faceDown + w.downSq*int32(s.downs)
		s.downs++
	}
	if !inOrder || faceDown {
		if w.famMode&2 != 0 {
			head &= 15
		}
		s.family = uint32((uint64(under.family)<<8 | uint64(head)) * golden >> 32)
		s.family ^= s.family >> 15
	}
	return s
}

// rankCounts has four bits for each rank. Rank 0 counts gaps.
type rankCounts uint64

func oneOf(rank uint8) rankCounts { return 1 << (rank & 15 * 4) }

// present keeps one bit for each rank, from Ace to King, whose count is not 0.
func (r rankCounts) present() uint64 {
	r |= r >> 2
	return uint64(r|r>>1) & 0x0011111111111110
}

// A scorer rates the positions of one stage. Lower is better.
type scorer struct {
	run                 [16]int32
	last                [engine.MaxColumns][64]int32
	gaps                [16]int32
	ranks, mobile, move int32
}

func (s *scorer) prepare(w *weights, row []engine.Card, deals int32) {
	*s = scorer{ranks: w.ranks, mobile: w.mobile, move: w.move + w.moveStage*(deals-3)/2}
	if len(row) == 0 {
		s.mobile += w.mobileEnd
	}
	for n := range uint8(engine.RunLength) {
		s.run[n] = w.run(newColumn(0, 0, n))
	}
	for suit := engine.Clubs; suit <= engine.Spades; suit++ {
		for place := range s.last {
			s.last[place][engine.NewCard(engine.Ace, suit)] = w.ace
		}
		for place, card := range row {
			s.last[place][engine.NewCard(card.Rank()+1, suit)] -= w.aheadRank
		}
	}
	for place, card := range row {
		s.last[place][card+1] -= w.ahead
	}
	for i := int32(1); i <= engine.MaxColumns; i++ {
		s.gaps[i] = w.gap1 + w.gap2*(min(i, 3)-1)
		if len(row) == 0 {
			s.gaps[i] += w.gapEnd * min(i, 3)
		}
	}
}

// end is the cost of a column's run in that place.
func (s *scorer) end(place int, c column) int32 { return s.run[c.length()] + s.last[place][c.last()] }

// freedom is the credit for gaps, ranks to land on, and runs that can move.
func (s *scorer) freedom(lasts, heads rankCounts) int32 {
	open := lasts.present()
	return s.gaps[lasts&15] + s.ranks*int32(bits.OnesCount64(open)) + s.mobile*int32(bits.OnesCount64(open&(heads.present()<<4)))
}
