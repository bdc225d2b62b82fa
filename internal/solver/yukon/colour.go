package yukon

import "arachnid/internal/solver/tableau"

// The suits lie in a set in the order black, red, red, black.
const clubsAndHearts = tableau.Clubs | tableau.Clubs<<(2*tableau.SuitStep)

// otherColour replaces each card by one of its rank and the other colour.
func otherColour(s tableau.Set) tableau.Set {
	return s&clubsAndHearts<<tableau.SuitStep | s>>tableau.SuitStep&clubsAndHearts
}

// twins replaces each card by the other of its rank and colour.
func twins(s tableau.Set) tableau.Set {
	s = otherColour(s)
	return s<<(2*tableau.SuitStep) | s>>(2*tableau.SuitStep)
}

// either returns the cards and their twins.
func either(s tableau.Set) tableau.Set { return s | twins(s) }

// both returns the cards whose twins are in the set too.
func both(s tableau.Set) tableau.Set { return s & twins(s) }

// children returns every card that lands on one of these.
func children(s tableau.Set) tableau.Set { return otherColour(either(s)) &^ tableau.Aces >> 1 }

// parents returns every card that one of these lands on.
func parents(s tableau.Set) tableau.Set { return otherColour(either(s)) &^ tableau.Kings << 1 }
