package search

import "arachnid/internal/engine"

// In Spider's features, a run is cards that move together, and a sequence is
// cards that descend in any suits. A head is the highest card of either, and a
// tail the lowest. A card's depth is the number of sequences on top of its own.

// spider holds the groups of Spider's features. Each comment lists a group's counts.
var spider = func() (s struct {
	count                                               int
	event, surplus, extremes                            group
	head, length, span, tail, shape, king, step, turned group
	headOuts, tailOuts, suitOuts, headSurplus           group
	progress, gaps, joins, nearJoins, suit, suitOnTop   group
	clearing, ends, movable, outs, playable             group
}) {
	n := featureSet(1)
	s.event = n.group(3, Stages, 1) // event, stage
	s.surplus = n.group(7, 1, 1)    // for each rank, how many more of the next are showing
	s.extremes = n.group(2, 7, 1)   // Ace or King, how many are unseen

	s.head = n.group(4, 13, 3)       // for each run: link, head's rank, depth
	s.length = n.group(11, 3, 2)     // length, depth, whether a King heads it
	s.span = n.group(13, 1, 1)       // the rank of each joined card
	s.tail = n.group(13, 3, 1)       // for each sequence: tail's rank, depth
	s.headOuts = n.group(5, 3, 1)    // unseen cards that take it, depth
	s.headSurplus = n.group(5, 3, 1) // surplus of the cards that take it, depth
	s.step = n.group(6, 3, 1)        // how its head differs from the card under it, depth
	s.tailOuts = n.group(5, 5, 1)    // for the top card: unseen cards that it takes, their surplus
	s.suitOuts = n.group(2, 3, 3)    // for each run: tail or head, unseen cards that join it there, depth
	s.shape = n.group(6, 6, 4)       // for each column: face-down cards, sequences, mixed links
	s.king = n.group(6, 3, 1)        // for a King that covers cards: face-down cards, sequences under it
	s.turned = n.group(6, 1, 1)      // for the column of the card just turned: face-down cards

	s.progress = n.group(8, 1, 1)   // finished runs
	s.gaps = n.group(5, Stages, 1)  // gaps, stage
	s.joins = n.group(6, 3, 1)      // runs that could join at depth 0, gaps
	s.nearJoins = n.group(9, 3, 1)  // the same at depths 0 and 1
	s.suit = n.group(4, 7, 1)       // for each suit: ranks not showing, ranks missing at depths 0 and 1
	s.suitOnTop = n.group(2, 7, 3)  // whether a rank is not showing, ranks missing at depth 0, gaps
	s.clearing = n.group(7*3, 3, 3) // for each column: places lacking to clear it, gaps, face-down cards
	s.ends = n.group(10, 2, 1)      // different ranks on top, whether there is a gap
	s.movable = n.group(5, 3, 1)    // top sequences that have a card to go on, gaps
	s.outs = n.group(8, 2, 1)       // the chance that the turned card lets a column be cleared, a gap
	s.playable = n.group(10, 2, 2)  // the chance that it can move, a gap, whether it is its column's last
	s.count = int(n)
	return s
}()

// A rankSet has a bit for each rank, and a cardSet one for each card.
type (
	rankSet uint16
	cardSet uint64
)

// A summary is what the features of a whole Spider table need to know of one column.
type summary struct {
	cards, heads, tails [2]cardSet // of the runs at depth 0, and at depths 0 and 1
	top                 rankSet    // the last card
	first, next         rankSet    // the card that would take the top sequence, and the card under that sequence
	needs               rankSet    // cards that would take its sequences
	mixedNeeds          rankSet    // cards that would take its other runs
	needsGaps           uint8      // sequences that need a gap: Kings, and second needs of one rank
}

func (e *evaluator) appendSpiderColumn(f []int32, id columnID, s *summary) []int32 {
	c := &e.all[id]
	down := int(c.down)
	if id != gap && c.card == engine.Unknown {
		return append(f, spider.turned.at(down, 0, 0))
	}
	depth, mixedLinks, newSequence, kingDepth := 0, 0, true, -1
	for c.card != engine.Unknown {
		tail, length := c.card, int(c.run)
		for ; c.link == joined; c = &e.all[c.under] {
			f = append(f, spider.span.at(int(c.card.Rank())-1, 0, 0))
		}
		head, under := c.card, &e.all[c.under]
		rank := head.Rank()
		f = append(f,
			spider.head.at(int(c.link), int(rank)-1, depth),
			spider.suitOuts.at(1, int(e.unseenOf.card[head+1]), depth))
		if length > 1 {
			f = append(f, spider.length.at(length-2, depth, count(rank == engine.King)))
		}
		if newSequence {
			f = e.appendSpiderTail(f, tail, depth, s)
		}
		for d := depth; d < len(s.cards); d++ {
			s.cards[d] |= 2<<head - 1<<tail
			s.heads[d] |= 1 << head
			s.tails[d] |= 1 << tail
		}
		if newSequence = c.link != mixed; newSequence {
			f = e.appendSpiderSequence(f, c, under, depth, s)
			if rank == engine.King && c.link != onFloor && kingDepth < 0 {
				kingDepth = depth
			}
			depth++
		} else {
			s.mixedNeeds |= 2 << rank
			mixedLinks++
		}
		c = under
	}
	if kingDepth >= 0 {
		f = append(f, spider.king.at(down, depth-1-kingDepth, 0))
	}
	return append(f, spider.shape.at(down, depth, mixedLinks))
}

// appendSpiderTail appends the features of the last card of a sequence.
func (e *evaluator) appendSpiderTail(f []int32, tail engine.Card, depth int, s *summary) []int32 {
	rank := tail.Rank()
	f = append(f, spider.tail.at(int(rank)-1, depth, 0), spider.suitOuts.at(0, int(e.unseenOf.card[tail-1]), depth))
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
func (e *evaluator) appendSpiderSequence(f []int32, c, under *column, depth int, s *summary) []int32 {
	rank := c.card.Rank()
	if rank == engine.King || s.needs&(2<<rank) != 0 {
		s.needsGaps++
	}
	if rank != engine.King {
		s.needs |= 2 << rank
		f = append(f,
			spider.headOuts.at(int(e.unseenOf.rank[rank+1]), depth, 0),
			spider.headSurplus.at(e.surplus(rank, 2), depth, 0))
	}
	if depth == 0 {
		s.first = s.needs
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
