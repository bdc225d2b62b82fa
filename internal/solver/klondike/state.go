package klondike

import (
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A state says where each card is, but not on which of two twins a card lies.
// That never matters: when one twin is bare, the cards on the other can move across.
type state struct {
	shown  set   // face up in the columns
	built  set   // those of the shown that lie on a card that they land on, or are Kings on the floor
	hidden set   // face down in the columns
	raised set   // on the foundations
	talon  set   // in the stock or on the waste
	waste  uint8 // how many of the talon are on the waste
	piles  uint8 // the columns that still have a card that is not built
}

// A layout is what stays the same during a search.
type layout struct {
	columns int
	draw    int
	under   [64]set // the hidden card under each card that is not built, if any
	order   []card  // the talon, from the bottom of the waste to the bottom of the stock
	before  [64]set // the cards ahead of each in that order
}

// read reports false for a position that no game reaches, with face-up cards out of order.
func read(p *engine.Position) (l *layout, s state, ok bool) {
	l = &layout{columns: p.Variant().Columns, draw: p.Variant().Draw}
	for i := range l.columns {
		pile := p.Column(i)
		if p.Liftable(i) != pile.Len()-pile.Down() {
			return nil, s, false
		}
		var under set
		for depth, face := range pile.Cards() {
			c := cardOf(face)
			switch {
			case depth < pile.Down():
				s.hidden |= c.only()
			case depth > pile.Down() || depth == 0 && kings.has(c):
				s.build(c.only())
				continue
			default:
				s.shown |= c.only()
				s.piles++
			}
			l.under[c], under = under, c.only()
		}
	}
	for suit := engine.Clubs; suit <= engine.Spades; suit++ {
		for rank := range p.Foundation(suit) {
			s.raised |= cardOf(engine.NewCard(rank+1, suit)).only()
		}
	}
	stock := slices.Clone(p.Stock().Cards())
	slices.Reverse(stock)
	for _, face := range slices.Concat(p.Waste().Cards(), stock) {
		c := cardOf(face)
		l.order, l.before[c] = append(l.order, c), s.talon
		s.talon |= c.only()
	}
	s.waste = uint8(p.Waste().Len())
	return l, s, search.Distinct(p)
}

func (s *state) won() bool { return s.shown|s.talon == 0 }

func (s *state) build(cards set) {
	s.shown |= cards
	s.built |= cards
	s.raised &^= cards
	s.talon &^= cards
}

// ready returns the next card of each foundation.
func (s *state) ready() set { return (s.raised.next() | aces) &^ s.raised }

// bare returns the pairs of twins of which at least one has nothing on it.
func (s *state) bare() set {
	loads := s.built << 4
	return s.shown.either()&^loads.either() | s.shown.both()&^loads.both()
}

// overloaded returns the pairs of twins that are too few for the cards built on them.
func (s *state) overloaded() set {
	loads := s.built &^ kings << 4
	return loads.either()&^s.shown.either() | loads.both()&^s.shown.both()
}

// gaps returns the number of empty columns, which is negative if there are too many Kings.
func (l *layout) gaps(s *state) int { return l.columns - int(s.piles) - (s.built & kings).len() }

// uncover turns up what a card that was not built has left behind.
func (l *layout) uncover(s *state, c card) {
	under := l.under[c]
	s.hidden &^= under
	s.shown |= under
	if under == 0 || under&kings != 0 && l.under[under.lowest()] == 0 {
		s.built |= under
		s.piles--
	}
}
