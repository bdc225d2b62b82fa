package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

func (e *evaluator) appendSpiderFixed(f []int32) []int32 {
	for rank := engine.Ace; rank < engine.King; rank++ {
		f = append(f, spider.surplus.at(e.surplus(rank, 3), 0, 0))
	}
	return append(f,
		spider.extremes.at(0, int(e.unseenOf.rank[engine.Ace]), 0),
		spider.extremes.at(1, int(e.unseenOf.rank[engine.King]), 0))
}

// appendSpiderTable appends how near the runs are to joining, and the suits to leaving.
func (e *evaluator) appendSpiderTable(f []int32, t *table, sums totals) []int32 {
	var faces cardSet
	var cards, heads, tails [2]cardSet
	for _, id := range t.columns[:e.variant.Columns] {
		c := &e.all[id]
		s := &e.summaries[c.summary]
		faces |= cardSet(c.faces)
		cards[0], heads[0], tails[0] = cards[0]|s.cards[0], heads[0]|s.heads[0], tails[0]|s.tails[0]
		cards[1], heads[1], tails[1] = cards[1]|s.cards[1], heads[1]|s.heads[1], tails[1]|s.tails[1]
	}
	f = append(f,
		spider.progress.at(e.runs+int(t.runs), 0, 0),
		spider.gaps.at(sums.gaps, e.stage, 0),
		spider.joins.at(bits.OnesCount64(uint64(heads[0]<<1&tails[0])), sums.gaps, 0),
		spider.nearJoins.at(bits.OnesCount64(uint64(heads[1]<<1&tails[1])), sums.gaps, 0))
	for suit := range engine.Spades + 1 {
		if absent := missingRanks(faces, suit); absent < 4 {
			f = append(f,
				spider.suit.at(absent, missingRanks(cards[1], suit), 0),
				spider.suitOnTop.at(absent, missingRanks(cards[0], suit), sums.gaps))
		}
	}
	return f
}

func missingRanks(cards cardSet, suit engine.Suit) int {
	const aceToKing = 1<<(engine.King+1) - 1<<engine.Ace
	return bits.OnesCount16(aceToKing &^ uint16(cards>>engine.NewCard(0, suit)))
}

// appendSpiderMoves appends what can be moved now, and what the turned card may allow.
func (e *evaluator) appendSpiderMoves(f []int32, t *table, sums totals, event Event) []int32 {
	columns := t.columns[:e.variant.Columns]
	var tops, twice rankSet
	for _, id := range columns {
		s := &e.summaries[e.all[id].summary]
		tops, twice = tops|s.top, twice|tops&s.top
	}
	// One move from now, the cards under the movable sequences can be on top too.
	soon, movable := tops, 0
	for _, id := range columns {
		if s := &e.summaries[e.all[id].summary]; s.first&tops != 0 {
			soon |= s.next
			movable++
		}
	}
	var wanted rankSet
	last := false
	for _, id := range columns {
		c := &e.all[id]
		if c.card == engine.Unknown {
			last = last || c.size == 1
			continue
		}
		s := &e.summaries[c.summary]
		others := tops &^ (s.top &^ twice)
		lacks := s.needs &^ others
		lacking := bits.OnesCount16(uint16(lacks)) + int(s.needsGaps)
		if lacking == 1 {
			wanted |= lacks
		}
		if lacking > 3 {
			continue
		}
		ease := 2*lacking - count(lacks&soon != 0)
		mixedLacking := min(bits.OnesCount16(uint16(s.mixedNeeds&^others)), 2)
		f = append(f, spider.clearing.at(3*ease+mixedLacking, sums.gaps, int(c.down)))
	}
	f = append(f,
		spider.ends.at(bits.OnesCount16(uint16(tops&^(1<<engine.Ace))), sums.gaps, 0),
		spider.movable.at(movable, sums.gaps, 0))
	if event == Turn {
		f = append(f,
			spider.outs.at(e.share(wanted, 12), sums.gaps, 0),
			spider.playable.at(e.share(tops>>1, 12), sums.gaps, count(last)))
	}
	return f
}

// share returns the chance that an unseen card has one of the ranks, out of whole.
func (e *evaluator) share(ranks rankSet, whole int) int {
	n := 0
	for ; ranks != 0; ranks &= ranks - 1 {
		n += int(e.unseenOf.rank[bits.TrailingZeros16(uint16(ranks))])
	}
	total := max(e.unseenOf.total, 1)
	return (n*whole + total/2) / total
}
