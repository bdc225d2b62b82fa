package spider

import "arachnid/internal/engine"

// A base is the cards under a run, with the run's first card. It is stored and scored once.
type base struct {
	uncovered column // what is left when the run goes, with its last card turned up
	shape
}

// bases holds the bases that one pass meets. Number 0 is a gap's.
type bases struct {
	all     []base
	index   []baseEntry // open addressing, at most half full
	spare   []baseEntry
	weights *weights
}

type baseEntry struct {
	under  column
	topped column // under, with the one card on it
}

func (s *bases) reset(w *weights) {
	s.weights = w
	s.all = append(s.all[:0], base{})
	s.index = zeroed(s.index, 1<<11)
}

func (s *bases) of(c column) *base { return &s.all[c.base()] }

// load translates one of the engine's columns.
func (s *bases) load(pile *engine.Pile) (c column) {
	for i, card := range pile.Cards() {
		switch {
		case i > 0 && i <= pile.Down():
			c = s.add(c, card, true)
		case c.last() == card+1:
			c = c.longer(1)
		default:
			c = s.cover(c, card)
		}
	}
	return c
}

// lift returns the column without the last count cards of its run.
func (s *bases) lift(c column, count uint8) column {
	if count == c.length() {
		return s.of(c).uncovered
	}
	return c.shorter(count)
}

// put returns the column with a run of count cards, ending in last, laid on it.
func (s *bases) put(c column, last engine.Card, count uint8) column {
	if head := last + engine.Card(count) - 1; c.last() == head+1 {
		c = c.longer(count)
	} else {
		c = s.cover(c, head).longer(count - 1)
	}
	return s.settle(c)
}

// settle lets a finished run leave.
func (s *bases) settle(c column) column {
	if c.finished() {
		return s.of(c).uncovered
	}
	return c
}

// cover returns the column with a card on it that starts a new run.
func (s *bases) cover(under column, card engine.Card) column {
	e := s.find(under, card)
	if e.topped != gap {
		return e.topped
	}
	topped := s.add(under, card, false)
	*e = baseEntry{under, topped}
	if 2*len(s.all) > len(s.index) {
		s.grow()
	}
	return topped
}

func (s *bases) add(under column, card engine.Card, faceDown bool) column {
	// Only a diagram can cover a finished run. It leaves when it is uncovered.
	s.all = append(s.all, base{s.settle(under), s.weights.measure(under, &s.of(under).shape, card, faceDown)})
	return newColumn(uint32(len(s.all)-1), card, 1)
}

func (s *bases) find(under column, card engine.Card) *baseEntry {
	mask := uint64(len(s.index) - 1)
	for i := (uint64(under)<<6 | uint64(card)) * golden >> 40; ; i++ {
		if e := &s.index[i&mask]; e.topped == gap || e.under == under && e.topped.last() == card {
			return e
		}
	}
}

func (s *bases) grow() {
	s.index, s.spare = zeroed(s.spare, 2*len(s.index)), s.index
	for _, e := range s.spare {
		if e.topped != gap {
			*s.find(e.under, e.topped.last()) = e
		}
	}
}
