package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A step is one move of the search. A move from the waste comes with the deals
// that bring its card up, since going through seen cards is of no other use.
type step struct {
	engine.Move
	deals uint8
}

// An option is a legal step, with the first card of the group that it moves.
type option struct {
	move step
	head engine.Card
	from columnID // for a move from a column: that column up to the head
}

// appendOptions appends every legal step. It leaves
// out moves that only change the order of the columns, and moves of a card that
// has just turned up, since nothing is known of it.
func (b *board) appendOptions(options []option, t *table) []option {
	places := b.landings(t)
	for from, id := range t.columns[:b.variant.Columns] {
		liftable := b.all[id].run
		if b.variant.Lift == engine.AnyOrder {
			liftable = engine.MaxCards
		}
		for n := uint8(1); n <= liftable && b.all[id].card != engine.Unknown; n, id = n+1, b.all[id].under {
			card := b.all[id].card
			if columns := places[card.Rank()] &^ (1 << from); columns != 0 || n == 1 {
				options = b.appendLandings(options, t, option{step{Move: engine.Move{From: engine.Place(from), Count: n}}, card, id}, columns)
			}
		}
	}
	if t.waste|t.stock != 0 {
		options = b.appendTalonOptions(options, *t, &places)
	}
	for suit, height := range t.foundations {
		if b.variant.Exit == engine.FoundationsAndBack && height > 0 {
			move := engine.Move{From: engine.FoundationOf(engine.Suit(suit)), Count: 1}
			options = b.appendLandings(options, t, option{step{Move: move}, engine.NewCard(height, engine.Suit(suit)), gap}, places[height])
		}
	}
	return options
}

// appendTalonOptions appends the moves of the card on the waste, and of each seen card that dealing brings up.
func (b *board) appendTalonOptions(options []option, t table, places *landings) []option {
	var shown uint64
	// The pass after this one is like all that follow it.
	for deals, passes := uint8(0), 0; passes < 2 && (deals == 0 || !b.unseen); deals++ {
		if top := t.wasteTop(); top >= 0 && shown&(1<<top) == 0 {
			shown |= 1 << top
			o := option{step{engine.Move{From: engine.Waste, Count: 1}, deals}, b.talon[top], gap}
			options = b.appendLandings(options, &t, o, places[o.head.Rank()])
		}
		passes += count(t.stock == 0)
		t.draw(b.variant.Draw)
	}
	return options
}

// landings holds, as bits, the columns that a card of each rank might go on.
type landings [16]uint16

func (b *board) landings(t *table) (places landings) {
	var gaps uint16
	for i, id := range t.columns[:b.variant.Columns] {
		if id == gap {
			gaps |= 1 << i
		} else {
			places[b.all[id].card.Rank()-1] |= 1 << i
		}
	}
	for rank := engine.Ace; rank <= engine.King && gaps != 0; rank++ {
		if b.variant.FillsGap(engine.NewCard(rank, engine.Spades)) {
			places[rank] |= gaps & -gaps
		}
	}
	return places
}

// appendLandings appends o once for each place that takes it: its foundation, or one of the columns.
func (b *board) appendLandings(options []option, t *table, o option, columns uint16) []option {
	if b.variant.HasFoundations() && o.move.Count == 1 && t.foundations[o.head.Suit()]+1 == o.head.Rank() {
		o.move.To = engine.FoundationOf(o.head.Suit())
		options = append(options, o)
	}
	wholeColumn := b.all[o.from].size == 1 && o.from != gap
	for ; columns != 0; columns &= columns - 1 {
		o.move.To = engine.Place(bits.TrailingZeros16(columns))
		if id := t.columns[o.move.To]; id == gap && !wholeColumn || id != gap && b.variant.Lands(o.head, b.all[id].card) {
			options = append(options, o)
		}
	}
	return options
}

// apply makes a legal step on t.
func (b *board) apply(t *table, m step) {
	for range m.deals {
		t.draw(b.variant.Draw)
	}
	b.group = b.group[:0]
	switch {
	case m.From == engine.Waste:
		b.group = append(b.group, b.talon[t.wasteTop()])
		t.waste ^= 1 << t.wasteTop()
	case m.From.IsFoundation():
		b.group = append(b.group, engine.NewCard(t.foundations[m.From.Suit()], m.From.Suit()))
		t.foundations[m.From.Suit()]--
	default:
		id := t.columns[m.From]
		for range m.Count {
			b.group, id = append(b.group, b.all[id].card), b.all[id].under
		}
		t.columns[m.From] = b.settle(id, t)
	}
	if m.To.IsFoundation() {
		t.foundations[m.To.Suit()]++
		return
	}
	id := t.columns[m.To]
	for i := len(b.group) - 1; i >= 0; i-- {
		id = b.add(id, b.group[i])
	}
	t.columns[m.To] = b.settle(id, t)
}
