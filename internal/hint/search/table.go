package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A table is a position in the few bytes that a search needs.
type table struct {
	columns     [engine.MaxColumns]columnID
	waste       uint64 // a bit for each card of the board's talon that is on the waste
	stock       uint64 // and for each that is in the stock
	foundations [4]engine.Rank
	turned      uint8 // cards turned since the search began
	runs        uint8 // runs finished since then
}

// A board holds what the tables of one search share, and knows their moves.
type board struct {
	columnSet
	weights *weights
	worths  []columnWorth // by column
	talon   []engine.Card // the waste and then the stock, in the order of dealing
	unseen  bool          // the stock holds cards that the player has not seen
	group   []engine.Card // scratch: the cards being lifted, last first
}

// load readies the board for the view, and returns the view's table.
func (b *board) load(v *engine.View) table {
	b.reset(v)
	b.weights, b.worths = weightsFor(v.Variant()), b.worths[:0]
	var t table
	for suit := range t.foundations {
		t.foundations[suit] = v.Foundation(engine.Suit(suit))
	}
	for i := range v.Columns() {
		pile := v.Column(i)
		t.columns[i] = columnID(pile.Down())
		for _, card := range pile.Cards()[pile.Down():] {
			t.columns[i] = b.add(t.columns[i], card)
		}
	}
	stock := v.Stock().Cards()
	b.unseen = len(stock) > 0 && !v.StockSeen()
	if b.variant.HasWaste() {
		b.talon = append(b.talon[:0], v.Waste().Cards()...)
		t.waste = 1<<len(b.talon) - 1
		for i := range stock {
			b.talon = append(b.talon, stock[len(stock)-1-i])
		}
		t.stock = (1<<len(b.talon) - 1) &^ t.waste
	}
	return t
}

// key tells tables apart, but not those that differ only in the order of their
// columns. The foundations need no part in it: they hold the other cards.
func (b *board) key(t *table) uint64 {
	key := scramble(scramble(^t.waste) + t.stock)
	for _, id := range t.columns[:b.variant.Columns] {
		key += b.all[id].key
	}
	return key
}

// totals are sums over a table's columns.
type totals struct{ cards, hidden, gaps, disorder int }

func (b *board) totals(t *table) (n totals) {
	for _, id := range t.columns[:b.variant.Columns] {
		c := &b.all[id]
		n.cards += int(c.size)
		n.hidden += int(c.down)
		n.disorder += int(c.disorder)
		if id == gap {
			n.gaps++
		}
	}
	return n
}

// cardsUp counts the cards on the foundations.
func (t *table) cardsUp() int {
	return int(t.foundations[0] + t.foundations[1] + t.foundations[2] + t.foundations[3])
}

// needsFullTable reports whether there is a deal to come, which a gap would prevent.
func (b *board) needsFullTable() bool { return b.unseen && b.variant.Stock == engine.RowsIfNoGaps }

// draw deals onto the waste, or turns it over.
func (t *table) draw(cards int) {
	if t.stock == 0 {
		t.stock, t.waste = t.waste, 0
		return
	}
	for range cards {
		next := t.stock & -t.stock
		t.stock, t.waste = t.stock^next, t.waste|next
	}
}

// wasteTop returns the playable card's index in the talon, or -1.
func (t *table) wasteTop() int { return bits.Len64(t.waste) - 1 }
