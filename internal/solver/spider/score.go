package spider

import (
	"math/bits"

	"arachnid/internal/engine"
)

type weights struct {
	faceDown, hiddenJoin, offSuit, lower, higher, king, ownParent, anyParent                             int32
	floor, kingFloor, break1, break2, break3, breakSq, ace, runSq, stacked, downSq                       int32
	gap1, gap2, gapEnd, ranks, mobile, move, ahead, dealtMobile, dealtRanks, buryOff, highRank, sameRank int32
	patience, crowd, seeds, splits, crowdDeal, endPatience                                               int32
}

var tuned = weights{
	faceDown: 30, hiddenJoin: 30, offSuit: 80, lower: 150, higher: 160, king: 20, ownParent: 15, anyParent: 5,
	floor: 100, kingFloor: 60, break1: 30, break2: 15, break3: 5, ace: 5, runSq: 4,
	gap1: 40, gap2: 20, gapEnd: 30, ranks: 5, mobile: 10, move: 15, ahead: 0, dealtMobile: 30, dealtRanks: 5,
	patience: 50, crowd: 40, seeds: 100, crowdDeal: 40, endPatience: 120,
}

// A shape is what the search knows of a column, worked out once.
type shape struct {
	breaks uint8 // places where a card does not lie on the next higher rank
	cost   int32
	body   int32  // the part of the cost that stays when the column is covered
	family uint32 // equal for columns that differ only after their last break
	steps  uint8
	downs  uint8
	cards  uint64 // a bit for each card
}

const everySuit = 1 | 1<<16 | 1<<32 | 1<<48

func (w *weights) measure(c, under *column) shape {
	head := c.head()
	s := shape{breaks: under.breaks, body: under.body, family: under.family, downs: under.downs}
	s.cards = under.cards | (1<<c.length-1)<<c.last
	inOrder := under.last.Rank() == head.Rank()+1
	switch {
	case c.below == gap && head.Rank() == engine.King:
		s.body += w.kingFloor
	case c.below == gap:
		s.body += w.floor
	case under.last == head+1:
		s.body += w.hiddenJoin
	case inOrder:
		s.body += w.offSuit + w.stacked*int32(under.steps)
		s.steps = under.steps + 1
	default:
		s.breaks++
		s.body += w.buryOff*int32(under.steps) + w.highRank*(int32(head.Rank())-7)/4
		switch {
		case head.Rank() == under.last.Rank():
			s.body += w.lower + w.sameRank
		case head.Rank() < under.last.Rank():
			s.body += w.lower
		default:
			s.body += w.higher
		}
		if head.Rank() == engine.King {
			s.body += w.king
		}
		if under.cards>>(head+1)&1 != 0 {
			s.body += w.ownParent
		}
		if under.cards>>(head.Rank()+1)&everySuit != 0 {
			s.body += w.anyParent
		}
		switch s.breaks {
		case 1:
			s.body += w.break1
		case 2:
			s.body += w.break2
		case 3:
			s.body += w.break3
		}
		s.body += w.breakSq * int32(s.breaks) / 4
	}
	if !inOrder || under.down {
		s.family = uint32(mix(uint64(under.family)<<8 | uint64(head)))
	}
	if c.down {
		s.body += w.faceDown + w.downSq*int32(s.downs)
		s.downs++
	}
	n := int32(c.length)
	s.body += w.runSq * n * (13 - n) / 16
	s.cost = s.body
	if c.last.Rank() == engine.Ace {
		s.cost += w.ace
	}
	return s
}

// A tally sums what the score needs from each column, so that a move updates it in a few steps.
type tally struct {
	cost         int32
	lasts, heads uint64 // four bits for each rank: how many runs end or start with it; rank 0 counts gaps
}

func (t tally) with(c *column) tally {
	return tally{t.cost + c.cost, t.lasts + 1<<(c.last&15*4), t.heads + 1<<(c.head()&15*4)}
}

func (t tally) without(c *column) tally {
	return tally{t.cost - c.cost, t.lasts - 1<<(c.last&15*4), t.heads - 1<<(c.head()&15*4)}
}

func (t tally) gaps() int { return int(t.lasts & 15) }

// present keeps one bit for each rank, from Ace to King, whose count is not 0.
func present(counts uint64) uint64 {
	counts |= counts >> 2
	return (counts | counts>>1) & 0x0011111111111110
}

// score is lower for a more promising position.
func (t tally) score(gapCredit *[engine.MaxColumns + 1]int32, ranks, mobile int32) int32 {
	lasts := present(t.lasts)
	return t.cost - gapCredit[t.gaps()] - ranks*int32(bits.OnesCount64(lasts)) -
		mobile*int32(bits.OnesCount64(lasts&(present(t.heads)<<4)))
}
