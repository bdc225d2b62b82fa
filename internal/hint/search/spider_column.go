package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A rankSet has a bit for each rank, and a cardSet one for each card.
type (
	rankSet uint16
	cardSet uint64
)

// rankCounts has four bits for each rank.
type rankCounts uint64

func (c *rankCounts) add(rank engine.Rank)   { *c += 1 << (4 * rank) }
func (c rankCounts) of(rank engine.Rank) int { return int(c >> (4 * rank) & 15) }

// depths is how many depths a summary tells apart.
const depths = 4

// everySuit has a bit for the card of rank 0 in each suit.
const everySuit = 1 | 1<<16 | 1<<32 | 1<<48

// A summary is what the features of a whole Spider table need to know of one column.
type summary struct {
	cards          [2]cardSet      // of the runs at depth 0, and at depths 0 and 1
	heads, tails   [depths]cardSet // of the runs at each depth
	bareTails      cardSet         // those that end a sequence
	joined         cardSet         // cards that lie on the next of their suit
	demand, supply rankCounts      // the heads and the tails of the sequences at depths 0 and 1
	work           uint8           // face-down cards included
	top            rankSet         // the last card
	first, next    rankSet         // the card that would take the top sequence, and the card under that sequence
	needs          rankSet         // cards that would take its sequences
	mixedNeeds     rankSet         // cards that would take its other runs
	needsGaps      uint8           // sequences that need a gap: Kings, and second needs of one rank
}

func (e *evaluator) appendSpiderColumn(f []int32, id columnID, s *summary) []int32 {
	c := &e.all[id]
	down := int(c.down)
	if id != gap && c.card == engine.Unknown {
		s.work = 2 * c.size
		return append(f, spider.turned.at(down, 0, 0))
	}
	sequences := e.sequences(c)
	depth, mixedLinks, newSequence, kingDepth := 0, 0, true, -1
	for c.card != engine.Unknown {
		tail := c.card
		for ; c.link == joined; c = &e.all[c.under] {
			f = append(f, spider.span.at(int(c.card.Rank())-1, 0, 0))
		}
		f = e.appendSpiderRun(f, c, tail, depth, s)
		if newSequence {
			f = e.appendSpiderTail(f, tail, depth, s)
		}
		rank := c.card.Rank()
		if newSequence = c.link != mixed; newSequence {
			f = e.appendSpiderSequence(f, c, depth, sequences-depth-1, s)
			if rank == engine.King && c.link != onFloor && kingDepth < 0 {
				kingDepth = depth
			}
			depth++
		} else {
			s.mixedNeeds |= 2 << rank
			s.work++
			mixedLinks++
		}
		c = &e.all[c.under]
	}
	if kingDepth >= 0 {
		f = append(f, spider.king.at(down, depth-1-kingDepth, 0))
	}
	f = append(f,
		spider.shape.at(down, depth, mixedLinks),
		spider.work.at(int(s.work), count(down > 0)+count(down > 2), e.stage),
		spider.workHidden.at(int(s.work), down, 0))
	s.work += uint8(2 * down)
	return f
}

func (e *evaluator) sequences(c *column) (n int) {
	for ; c.card != engine.Unknown; c = &e.all[c.under] {
		n += count(c.link != joined && c.link != mixed)
	}
	return n
}

// appendSpiderRun appends the features of the run from c's last card to tail.
func (e *evaluator) appendSpiderRun(f []int32, c *column, tail engine.Card, depth int, s *summary) []int32 {
	head := c.card
	rank, length, unseenParents := int(head.Rank()), int(head-tail)+1, int(e.unseenOf.card[head+1])
	f = append(f,
		spider.head.at(int(c.link), rank-1, depth),
		spider.headStage.at(count(c.link != mixed)+count(c.link == onFloor), rank-1, e.stage),
		spider.run.at(rank*(rank-1)/2+length-1, 0, 0),
		spider.suitOuts.at(1, unseenParents, depth))
	if length > 1 {
		f = append(f, spider.length.at(length-2, depth, count(head.Rank() == engine.King)))
	}
	if e.all[c.under].faces&(2<<head) != 0 {
		f = append(f, spider.blocks.at(0, count(c.link == mixed), unseenParents))
	}
	for d := depth; d < len(s.cards); d++ {
		s.cards[d] |= 2<<head - 1<<tail
	}
	s.joined |= 1<<head - 1<<tail
	s.heads[min(depth, depths-1)] |= 1 << head
	s.tails[min(depth, depths-1)] |= 1 << tail
	return f
}

// appendSpiderTail appends the features of the last card of a sequence.
func (e *evaluator) appendSpiderTail(f []int32, tail engine.Card, depth int, s *summary) []int32 {
	rank := tail.Rank()
	f = append(f, spider.tail.at(int(rank)-1, depth, 0), spider.suitOuts.at(0, int(e.unseenOf.card[tail-1]), depth))
	s.bareTails |= 1 << tail
	if depth < 2 {
		s.supply.add(rank)
	}
	switch depth {
	case 0:
		s.top = 1 << rank
		if rank != engine.Ace {
			f = append(f, spider.tailOuts.at(int(e.unseenOf.rank[rank-1]), e.surplus(rank-1, 2), 0))
		}
	case 1:
		s.next = 1 << rank
	}
	return f
}

// appendSpiderSequence appends the features of the head of a sequence, which is c's last card.
func (e *evaluator) appendSpiderSequence(f []int32, c *column, depth, sequencesUnder int, s *summary) []int32 {
	rank, under := c.card.Rank(), &e.all[c.under]
	if rank == engine.King || s.needs&(2<<rank) != 0 {
		s.needsGaps++
	}
	if rank == engine.King {
		s.work += 5
	} else {
		surplus, unseenParents := e.surplus(rank, 2), int(e.unseenOf.rank[rank+1])
		s.needs |= 2 << rank
		s.work += uint8(2 + max(2-surplus, 0))
		f = append(f, spider.headOuts.at(unseenParents, depth, 0), spider.headSurplus.at(surplus, depth, 0))
		if covered := bits.OnesCount64(under.faces & (everySuit << (rank + 1))); covered > 0 {
			f = append(f, spider.blocks.at(1, covered-1, unseenParents))
		}
	}
	if depth == 0 {
		s.first = s.needs
	}
	if depth < 2 {
		s.demand.add(rank)
	}
	if c.link != onFloor {
		f = append(f,
			spider.covers.at(int(rank)-1, sequencesUnder, int(c.down)),
			spider.coversHidden.at(sequencesUnder, int(c.down), e.stage))
	}
	if c.link == loose {
		f = append(f, spider.step.at(max(int(rank)-int(under.card.Rank())+3, 0), depth, 0))
	}
	return f
}

// surplus returns how many more cards of the next rank than of this one have
// been seen, from -limit to limit, counted from 0.
func (e *evaluator) surplus(rank engine.Rank, limit int) int {
	return min(max(int(e.unseenOf.rank[rank]-e.unseenOf.rank[rank+1]), -limit), limit) + limit
}
