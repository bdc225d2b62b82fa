// Package relaxed proves Spider positions lost, by searching a relaxed game: one
// that allows every real line of play and more, but has far fewer states.
//
// A card is a head if it lies on a break or was dealt, and has not moved since.
// Every other card is loose: it lies on a parent (the next higher rank) or on a
// floor. A state records exactly which heads are left. Of the loose cards it
// records only where each may be, so all their arrangements share one state.
// docs/solver-spider.md gives the argument.
package relaxed

import "arachnid/internal/engine"

const maxDeals = 5

// A layer is a head and the descending cards that lie on it at the start. A column's first layer lies on its floor.
type layer struct {
	head, last card
	cards      cardSet
}

// A game is what all states of one search have in common.
type game struct {
	columns  [][]layer
	rows     [][]card               // what each deal brings, in order
	suits    [4]cardSet             // the cards of each suit
	sameSuit [engine.King + 1]links // by the child's rank
	visit    func(*state)           // is called with each successor of a state
}

// newGame returns the game that starts at p, and its first state. It fails if p is too large for a state.
func newGame(p *engine.Position) (g *game, start state, ok bool) {
	g, ok = &game{}, p.DealsLeft() <= maxDeals
	var copies [engine.King + 1]int
	identify := func(face engine.Card) card {
		c := card{face.Rank(), 1 << copies[face.Rank()]}
		copies[c.rank]++
		ok = ok && c.bit != 0
		g.suits[face.Suit()].add(c)
		return c
	}
	for i, column := range p.Columns() {
		var layers []layer
		for j, face := range column.Cards() {
			c := identify(face)
			if j <= column.Down() || layers[len(layers)-1].last.rank != c.rank+1 {
				layers = append(layers, layer{head: c})
			} else {
				start.links[c.rank] |= allLinks(c.bit, layers[len(layers)-1].last.bit)
			}
			top := &layers[len(layers)-1]
			top.last = c
			top.cards.add(c)
		}
		if g.columns = append(g.columns, layers); len(layers) == 0 {
			start.gaps++
			start.floorsMoved = true
		} else {
			start.layers[i] = uint8(len(layers) - 1)
			g.turnUp(&start, i)
		}
	}
	stock := p.Stock().Cards()
	for i := range stock {
		if i%len(g.columns) == 0 {
			g.rows = append(g.rows, nil)
		}
		row := &g.rows[len(g.rows)-1]
		*row = append(*row, identify(stock[len(stock)-1-i]))
	}
	for _, suit := range g.suits {
		for r := engine.Ace; r < engine.King; r++ {
			g.sameSuit[r] |= allLinks(suit[r], suit[r+1])
		}
	}
	return g, start, ok
}

// head returns a column's top head, given its dealt cards. With none left it
// returns false, and the card that lay on the floor at the start.
func (g *game) head(s *state, column int, dealt dealSet) (card, bool) {
	switch {
	case dealt != 0:
		return g.rows[dealt.last()][column], true
	case len(g.columns[column]) == 0:
		return card{}, false
	}
	return g.columns[column][s.layers[column]].head, s.layers[column] > 0
}

// turnUp makes a column's top layer playable.
func (g *game) turnUp(s *state, column int) {
	l := &g.columns[column][s.layers[column]]
	s.open.addAll(&l.cards)
	s.bare.add(l.last)
	s.ends += one(l.last.rank)
	if s.layers[column] == 0 {
		s.floors += one(l.head.rank)
		s.onFloor.add(l.head)
	}
}
