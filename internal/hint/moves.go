package hint

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A successor is a move and the table that it leads to. The search fills in the rest of the node.
type successor struct {
	node
	move engine.Move
}

// appendSuccessor appends a copy of t, and returns it for the caller to finish the move on.
func appendSuccessor(next []successor, t *table, m engine.Move) ([]successor, *table) {
	next = append(next, successor{})
	last := &next[len(next)-1]
	last.table, last.move = *t, m
	return next, &last.table
}

// landings holds, as bits, the columns that a card of each rank might go on.
type landings [16]uint16

// appendSuccessors appends every legal move but a deal of unseen cards. It
// leaves out moves that only change the order of the columns, and moves of a
// card that has turned up during the search, since nothing is known of it.
func (b *board) appendSuccessors(next []successor, t *table) []successor {
	places := b.landings(t)
	for from, id := range t.columns[:b.variant.Columns] {
		b.group = b.group[:0]
		liftable := int(b.all[id].run)
		if b.variant.Lift == engine.AnyOrder {
			liftable = engine.MaxCards
		}
		for len(b.group) < liftable && b.all[id].card != engine.Unknown {
			card := b.all[id].card
			b.group, id = append(b.group, card), b.all[id].under
			if places[card.Rank()] != 0 || len(b.group) == 1 && b.goesUp(t, card) {
				lifted := *t
				lifted.columns[from] = b.settle(id, &lifted)
				next = b.appendLandings(next, &lifted, engine.Place(from), places[card.Rank()]&^(1<<from), id == gap)
			}
		}
	}
	if top := t.wasteTop(); top >= 0 {
		lifted := *t
		lifted.waste ^= 1 << top
		b.group = append(b.group[:0], b.talon[top])
		next = b.appendLandings(next, &lifted, engine.Waste, places[b.talon[top].Rank()], false)
	}
	for suit, height := range t.foundations {
		if b.variant.Exit == engine.FoundationsAndBack && places[height] != 0 && height > 0 {
			lifted := *t
			lifted.foundations[suit]--
			b.group = append(b.group[:0], engine.NewCard(height, engine.Suit(suit)))
			next = b.appendLandings(next, &lifted, engine.FoundationOf(engine.Suit(suit)), places[height], false)
		}
	}
	if t.waste|t.stock != 0 && !b.unseen {
		next, t = appendSuccessor(next, t, engine.DealMove)
		t.draw(b.variant.Draw)
	}
	return next
}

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

func (b *board) goesUp(t *table, card engine.Card) bool {
	return b.variant.HasFoundations() && t.foundations[card.Suit()]+1 == card.Rank()
}

// appendLandings appends the ways to put down b.group, which has been lifted off the table.
func (b *board) appendLandings(next []successor, lifted *table, from engine.Place, columns uint16, wholeColumn bool) []successor {
	head, count := b.group[len(b.group)-1], uint8(len(b.group))
	var t *table
	if count == 1 && !from.IsFoundation() && b.goesUp(lifted, head) {
		next, t = appendSuccessor(next, lifted, engine.Move{From: from, To: engine.FoundationOf(head.Suit()), Count: 1})
		t.foundations[head.Suit()]++
	}
	for ; columns != 0; columns &= columns - 1 {
		to := bits.TrailingZeros16(columns)
		id := lifted.columns[to]
		if id == gap && wholeColumn || id != gap && !b.variant.Lands(head, b.all[id].card) {
			continue
		}
		for i := len(b.group) - 1; i >= 0; i-- {
			id = b.add(id, b.group[i])
		}
		next, t = appendSuccessor(next, lifted, engine.Move{From: from, To: engine.Place(to), Count: count})
		t.columns[to] = b.settle(id, t)
	}
	return next
}
