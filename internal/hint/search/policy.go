package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

// The policy says which moves to try first. It is a log-linear model of the
// chance that a move belongs to the best line: a move has one feature from each
// group, and its cost is the sum of their weights. Without it, the search drowns
// in moves that change little, and misses lines that look worse before they pay.

// Where a move takes its cards from, after the links, and where it puts them.
const (
	fromWaste = int(joined) + 1 + iota
	fromFoundation
	fromStock
	sources
)

const (
	toRun = iota
	toMixed
	toGap
	toFoundation
	targets
)

// How a move relates to the one before it.
const (
	firstMove = iota
	unrelated
	sameSource
	ontoUncovered
	ontoMoved
	fromTarget
	relatesToEarlier // it uses a column of one of the two moves before that
	relations
)

// policy holds the groups of the policy's features. Each comment lists a group's
// counts. A move's kind is its source and its target.
var policy = func() (s struct {
	count                                          int
	relation, uncovers, rest, onto, phase, follows group
}) {
	var n featureSet
	const kinds = sources * targets
	s.relation = n.group(kinds, relations, 3) // kind, relation, gaps
	s.uncovers = n.group(kinds, 4, 4)         // kind, what the uncovered card takes, where its run can go
	s.rest = n.group(targets*3, 8, 2)         // target and gaps, the disorder left behind, whether cards are face down there
	s.onto = n.group(kinds, 3, 4)             // kind, whether the run gets shorter or longer, what the last card moved takes
	s.phase = n.group(kinds, 4, 3)            // kind, moves so far, gaps lost or gained since the start
	s.follows = n.group(relations, 4, 4)      // relation, then the same as uncovers
	s.count = int(n)
	return s
}()

// PolicyFeatures is how many weights a policy has.
var PolicyFeatures = policy.count

// MoveFeatures are the policy's features of one move.
type MoveFeatures [6]int32

// An outline is what the features of all the moves of one position share.
type outline struct {
	tops, heads, looseHeads cardSet // heads can move; loose ones do not lie on a card that takes them
	gaps, gapChange, phase  int
	last                    engine.Move
	earlier                 uint16 // a bit for each place of the two moves before last
}

func (s *Search) outlineOf(at int32) (o outline) {
	n := &s.nodes[at]
	for _, id := range n.columns[:s.variant.Columns] {
		c := &s.all[id]
		o.tops |= 1 << c.card
		if s.variant.Lift == engine.AnyOrder {
			o.heads |= cardSet(c.heads)
		} else {
			o.heads |= 1 << c.head
		}
		if c.headLink != mixed {
			o.looseHeads |= 1 << c.head
		}
	}
	o.gaps, o.last, o.phase = int(n.gaps), n.move.Move, bits.Len16(uint16(n.moves+1)/2)
	o.gapChange = max(o.gaps-int(s.nodes[0].gaps)+1, 0)
	for i, before := 0, n.parent; i < 2 && before > 0; i, before = i+1, s.nodes[before].parent {
		o.earlier |= 1<<s.nodes[before].move.From | 1<<s.nodes[before].move.To
	}
	return o
}

func (s *Search) moveFeatures(t *table, o *outline, opt option) MoveFeatures {
	m, from := opt.move, &s.all[opt.from]
	rest, tail := &s.all[from.under], opt.head
	source, target, growth := int(from.link), toFoundation, 0
	switch {
	case m.From.IsColumn():
		tail = s.all[t.columns[m.From]].card
	case m.deals > 0:
		source = fromStock
	case m.From == engine.Waste:
		source = fromWaste
	default:
		source = fromFoundation
	}
	if m.To.IsColumn() {
		switch onto := &s.all[t.columns[m.To]]; {
		case onto.size == 0:
			target = toGap
		case s.variant.Carries(onto.card, opt.head):
			target, growth = toRun, count(onto.run >= from.run-1)+count(onto.run >= from.run)
		default:
			target = toMixed
		}
	}
	kind, relation := source*targets+target, o.relation(m.Move)
	takes, goes := s.takes(o, rest.card, opt.head), s.goes(o, rest)
	return MoveFeatures{
		policy.relation.at(kind, relation, o.gaps),
		policy.uncovers.at(kind, takes, goes),
		policy.rest.at(target*3+min(o.gaps, 2), int(rest.disorder)/2, int(rest.down)),
		policy.onto.at(kind, growth, s.takes(o, tail, opt.head)),
		policy.phase.at(kind, o.phase, o.gapChange),
		policy.follows.at(relation, takes, goes),
	}
}

func (o *outline) relation(m engine.Move) int {
	switch {
	case o.phase == 0:
		return firstMove
	case m.From == o.last.From:
		return sameSource
	case m.To == o.last.From:
		return ontoUncovered
	case m.To == o.last.To:
		return ontoMoved
	case m.From == o.last.To:
		return fromTarget
	case o.earlier&(1<<m.From|1<<m.To) != 0:
		return relatesToEarlier
	default:
		return unrelated
	}
}

// takes rates the best use of a card once it is uncovered, by any head but the
// one that moves: none (0), any head (1), a loose one (2) or the next of its suit (3).
func (s *Search) takes(o *outline, card, moving engine.Card) int {
	switch heads := s.children[card] & o.heads &^ (1 << moving); {
	case heads == 0:
		return 0
	case heads&(1<<(card-1)) != 0:
		return 3
	default:
		return 1 + count(heads&o.looseHeads != 0)
	}
}

// goes rates the best place for the run at the end of a column: none (0), a card
// that takes it (1, or 2 if it is not on one now) or the next of its suit (3).
func (s *Search) goes(o *outline, c *column) int {
	switch parents := s.parents[c.head] & o.tops; {
	case parents == 0:
		return 0
	case parents&(2<<c.head) != 0:
		return 3
	default:
		return 1 + count(c.headLink != mixed)
	}
}
