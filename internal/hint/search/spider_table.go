package search

import (
	"math"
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

// appendSpiderTable appends how near the columns are to being emptied, the runs to joining, and the suits to leaving.
func (e *evaluator) appendSpiderTable(f []int32, t *table, sums totals) []int32 {
	var all summary
	var faces cardSet
	least := [3]uint8{math.MaxUint8, math.MaxUint8, math.MaxUint8}
	for _, id := range t.columns[:e.variant.Columns] {
		c := &e.all[id]
		s := &e.summaries[c.summary]
		faces |= cardSet(c.faces)
		all.add(s)
		least[2] = min(least[2], max(least[1], s.work))
		least[1] = min(least[1], max(least[0], s.work))
		least[0] = min(least[0], s.work)
	}
	f = append(f, spider.progress.at(e.runs+int(t.runs), 0, 0), spider.gaps.at(sums.gaps, e.stage, 0))
	for i, work := range least {
		f = append(f, spider.leastWork.at(i, int(work), 0))
	}
	for rank := engine.Ace; rank < engine.King; rank++ {
		f = append(f, spider.supply.at(all.demand.of(rank), all.supply.of(rank+1), int(e.unseenOf.rank[rank+1]+1)/2))
	}
	for suit := range engine.Spades + 1 {
		absent := missingRanks(faces, suit)
		f = append(f, spider.pieces.at(absent, missingRanks(all.joined, suit)-1, 0))
		if absent < 4 {
			f = append(f,
				spider.suit.at(absent, missingRanks(all.cards[1], suit), 0),
				spider.suitOnTop.at(absent, missingRanks(all.cards[0], suit), sums.gaps))
		}
	}
	return appendSpiderJoins(f, &all, sums.gaps)
}

// add sums what appendSpiderTable needs.
func (s *summary) add(other *summary) {
	s.cards = [...]cardSet{s.cards[0] | other.cards[0], s.cards[1] | other.cards[1]}
	s.heads = [...]cardSet{s.heads[0] | other.heads[0], s.heads[1] | other.heads[1], s.heads[2] | other.heads[2], s.heads[3] | other.heads[3]}
	s.tails = [...]cardSet{s.tails[0] | other.tails[0], s.tails[1] | other.tails[1], s.tails[2] | other.tails[2], s.tails[3] | other.tails[3]}
	s.bareTails, s.joined = s.bareTails|other.bareTails, s.joined|other.joined
	s.demand, s.supply = s.demand+other.demand, s.supply+other.supply
}

// appendSpiderJoins appends each pair of runs that could join. Of two copies of a card, it takes the nearer.
func appendSpiderJoins(f []int32, all *summary, gaps int) []int32 {
	// By the parent: how deep its head lies and how deep it does, as two bits each.
	var heads, tails [2]cardSet
	var anyHead, anyTail cardSet
	var joins [2]int
	for depth := range depths {
		newHeads, newTails := all.heads[depth]<<1&^anyHead, all.tails[depth]&^anyTail
		anyHead, anyTail = anyHead|newHeads, anyTail|newTails
		for bit := range 2 {
			if depth>>bit&1 != 0 {
				heads[bit], tails[bit] = heads[bit]|newHeads, tails[bit]|newTails
			}
		}
		if depth < len(joins) {
			joins[depth] = bits.OnesCount64(uint64(anyHead & anyTail))
		}
	}
	for pairs := anyHead & anyTail; pairs != 0; pairs &= pairs - 1 {
		at := bits.TrailingZeros64(uint64(pairs))
		f = append(f, spider.pair.at(int(heads[0]>>at&1+heads[1]>>at&1*2), int(tails[0]>>at&1+tails[1]>>at&1*2), int(all.bareTails>>at&1)))
	}
	return append(f, spider.joins.at(joins[0], gaps, 0), spider.nearJoins.at(joins[1], gaps, 0))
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
