package klondike

import (
	"slices"

	"arachnid/internal/engine"
)

// line plays the plan, which it may reorder, on the engine's table. If a move is refused, the line stops short of a win.
func (l *layout) line(table engine.Position, s state, p plan) (line []engine.Move) {
	play := func(m engine.Move) bool {
		_, err := table.Apply(m)
		line = append(line, m)
		return err == nil
	}
	for i := range p {
		l.avoidTwinMove(&table, s, p[i:])
		a := p[i]
		l.do(&s, a)
		face := a.card.face()
		from, count := find(&table, face)
		for deals := 0; from == engine.StockPile; deals++ {
			if deals > 2*table.Variant().Cards() || !play(engine.DealMove) {
				return line
			}
			from, count = find(&table, face)
		}
		if !a.up {
			play(engine.Move{From: from, To: landing(&table, face, p[i+1:]), Count: count})
			continue
		}
		if count > 1 {
			cards := table.Column(int(from)).Cards()
			play(engine.Move{From: from, To: landing(&table, cards[len(cards)-int(count)+1], nil), Count: count - 1})
		}
		play(engine.Move{From: from, To: engine.FoundationOf(face.Suit()), Count: 1})
	}
	return line
}

// avoidTwinMove brings forward a card that can go up with nothing on it, if the plan
// begins with one whose cards would first have to move to its twin.
func (l *layout) avoidTwinMove(table *engine.Position, s state, p plan) {
	if _, count := find(table, p[0].card.face()); !p[0].up || count < 2 {
		return
	}
	length := l.length(s, p)
	for i, a := range p {
		if !a.up || !s.ready().has(a.card) {
			continue
		}
		if _, count := find(table, a.card.face()); count > 1 {
			continue
		}
		if other := slices.Concat(plan{a}, p[:i], p[i+1:]); l.length(s, other) <= length {
			copy(p, other)
			return
		}
	}
}

// find returns the place that a card moves from, and with how many cards. It is
// the stock for a card that takes more dealing.
func find(table *engine.Position, face engine.Card) (engine.Place, uint8) {
	for _, place := range []engine.Place{engine.Waste, engine.FoundationOf(face.Suit())} {
		if top, ok := table.Top(place); ok && top == face {
			return place, 1
		}
	}
	for column := range table.Columns() {
		cards := table.Column(column).Cards()
		if i := slices.Index(cards, face); i >= 0 {
			return engine.Place(column), uint8(len(cards) - i)
		}
	}
	return engine.StockPile, 0
}

// landing returns a column that takes the card. Of two twins it covers the one that goes up later.
func landing(table *engine.Position, face engine.Card, rest plan) (best engine.Place) {
	v, latest := table.Variant(), -2
	for column := range engine.Place(v.Columns) {
		end, ok := table.Top(column)
		if !ok && v.FillsGap(face) {
			return column
		}
		if ok && v.Lands(face, end) {
			if when := slices.Index(rest, action{cardOf(end), true}); when > latest {
				best, latest = column, when
			}
		}
	}
	return best
}
