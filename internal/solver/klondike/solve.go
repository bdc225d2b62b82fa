// Package klondike solves the games with a waste that turns over without limit,
// columns built in alternating colours, and cards that may come back down.
package klondike

import (
	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A step builds or raises one card, after building its supports: the cards that it needs to lie on.
type step struct {
	supports set
	action
}

type solver struct {
	*layout
	from     *state // the state being expanded
	frontier *search.Frontier[state, step]
}

// Solve looks for a winning line from p, which it does not change.
func Solve(b *search.Budget, p *engine.Position) (search.Verdict, []engine.Move) {
	l, start, ok := read(p)
	if !ok {
		return search.Unknown, nil
	}
	verdict, steps := l.search(b, b.MainBytes(), &start)
	if verdict != search.Winnable {
		return verdict, nil
	}
	return verdict, l.line(*p, start, l.shorten(&start, planOf(steps)))
}

func (l *layout) search(b *search.Budget, maxBytes int, start *state) (search.Verdict, []step) {
	s := solver{layout: l, frontier: search.NewFrontier[state, step](b, maxBytes, start, l.hash(start))}
	for s.from = s.frontier.Next(); s.from != nil; s.from = s.frontier.Next() {
		if s.from.won() {
			return search.Winnable, s.frontier.Line()
		}
		if l.draw > 1 && s.frontier.TimeForSideSearch() && l.lostDealingOne(b, start) {
			return search.Unwinnable, nil
		}
		s.expand()
	}
	return s.frontier.Verdict(), nil
}

// lostDealingOne reports whether the state is proven lost with all the talon
// playable. That game allows more, yet has far fewer states to search.
func (l layout) lostDealingOne(b *search.Budget, start *state) bool {
	l.draw = 1
	verdict, _ := l.search(b, b.SideBytes(), start)
	return verdict == search.Unwinnable
}

func (l *layout) hash(s *state) uint64 {
	hash := search.Mix(uint64(s.built) | uint64(l.phase(s))<<56)
	return search.Mix(search.Mix(hash^uint64(s.raised)) ^ uint64(s.talon))
}

func (s *solver) expand() {
	from := s.from
	ready := from.ready()
	// When cards are dealt one at a time, taking one never makes another unplayable.
	var atHand set
	if s.draw == 1 {
		atHand = from.talon
	}
	if safe := ready & from.safe() & (from.shown&from.bare() | atHand); safe != 0 {
		s.raise(safe.lowest(), 0)
		return
	}
	if s.deadlocked(from) {
		return
	}
	playable := s.playable(from)
	for c := range (ready & (from.shown | playable)).all {
		s.raise(c, atHand)
	}
	// Only a card that is bare or playable can be built on.
	landing := (from.bare()|(from.raised|atHand).either())>>4 | kings
	for c := range ((from.shown&^from.built | playable&^atHand) & landing).all {
		next := *from
		if next.talon.has(c) {
			s.take(&next, c)
		}
		next.build(c.only())
		s.addSupports(next, step{action: action{card: c}}, atHand)
	}
}

// safe returns the cards that no line needs in the columns: any card that could
// lie on one, and any that could lie on that, can go to its foundation instead.
func (s *state) safe() set {
	const twos = aces << 4
	rises := s.raised | s.ready()
	return (rises.both()<<4 | aces) & (rises.twins()<<8 | aces | twos)
}

func (s *solver) raise(c card, atHand set) {
	next := *s.from
	if next.talon.has(c) {
		s.take(&next, c)
	}
	// The card counts as built until its supports are in place, as it lies there until then.
	next.shown &^= c.only()
	s.addSupports(next, step{action: action{card: c, up: true}}, atHand)
}

// addSupports finishes a step in every way that finds each built card a place, by
// building no more than it must from the foundations and the playable cards.
func (s *solver) addSupports(next state, st step, atHand set) {
	if s.gaps(&next) < 0 {
		return
	}
	overloaded := next.overloaded()
	if overloaded == 0 {
		s.add(&next, st)
		return
	}
	for c := range (overloaded.lowest().only().either() & (next.raised | next.talon&atHand)).all {
		supports := c.only() | c.andAbove()&next.raised
		propped := next
		propped.build(supports)
		s.addSupports(propped, step{st.supports | supports, st.action}, atHand)
	}
}

func (s *solver) add(next *state, st step) {
	if st.up {
		next.built &^= st.card.only()
		next.raised |= st.card.only()
	}
	if (s.from.shown &^ s.from.built).has(st.card) {
		s.uncover(next, st.card)
	}
	if s.frontier.IsNew(s.hash(next)) {
		s.frontier.Add(next, st, next.score())
	}
}

// score counts mostly the cards that have yet to leave their piles, as the rest follows easily.
func (s *state) score() int {
	inPiles := s.hidden | s.shown&^s.built
	return 9*inPiles.len() + 2*s.talon.len() + s.built.len()
}
