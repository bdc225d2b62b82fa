package klondike

import (
	"slices"

	"arachnid/internal/engine"
)

// An action takes a card from wherever it is to its foundation, or else to a column.
type action struct {
	card card
	up   bool
}

// A plan is a line without its deals, and without the moves from twin to twin.
type plan []action

func planOf(steps []step) (p plan) {
	for _, st := range steps {
		for props := st.props; props != 0; props &^= props.highest().only() {
			p = append(p, action{card: props.highest()})
		}
		p = append(p, st.action)
	}
	return p
}

// do makes an action if it is legal, and returns the moves that it takes, deals included.
func (l *layout) do(s *state, a action) (moves int, ok bool) {
	c, only := a.card, a.card.only()
	switch {
	case a.up:
		ok = s.ready().has(c) && (s.talon | s.shown&s.bare()).has(c)
	case (s.hidden | s.built).has(c) || s.raised&only.next() != 0:
	case kings.has(c):
		ok = l.gaps(s) > 0
	default:
		ok = s.bare().has(c + 4)
	}
	if ok && s.talon.has(c) {
		if moves, ok = l.deals(s, c); ok {
			l.take(s, c)
		}
	}
	if !ok {
		return 0, false
	}
	uncovers := (s.shown &^ s.built).has(c)
	if a.up {
		s.shown, s.built, s.raised = s.shown&^only, s.built&^only, s.raised|only
	} else {
		s.build(only)
	}
	if uncovers {
		l.uncover(s, c)
	}
	return moves + 1, true
}

// moves plays the plan on the engine's table. If a move is refused, the line stops short of a win.
func (p plan) moves(table engine.Position) (line []engine.Move) {
	play := func(m engine.Move) bool {
		_, err := table.Apply(m)
		line = append(line, m)
		return err == nil
	}
	for i, a := range p {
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
