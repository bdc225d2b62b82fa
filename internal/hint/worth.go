package hint

import (
	"math/bits"

	"arachnid/internal/engine"
)

// oneMess is the mess of a card that lies on one it does not belong on.
const oneMess = 100

// lost outweighs all else that a table can be worth.
const lost = 1 << 24

// judge sets the worth of a new column, from the column under its last card.
func (w *weights) judge(v *engine.Variant, c, under *column) {
	order, mess := w.lie(v, c, under)
	c.order, c.mess = under.order+order, under.mess+mess

	down := int32(c.down)
	c.worth = c.order - down*w.Hidden - down*down*w.Deep/10 - down*c.mess*w.Cover/(10*oneMess)
	c.worth += w.Clearable * oneMess / (oneMess + c.mess + down*max(w.HiddenMess, 0))
	if down > 0 {
		c.worth += w.Turnable*oneMess/(oneMess+c.mess) - w.AnyHidden
	}
	switch {
	case c.card.Rank() == engine.Ace:
		c.worth -= w.AceEnd
	case c.card != engine.Unknown && under.faces&(1<<(c.card-1)) != 0:
		c.worth -= w.DeadEnd
	}
}

// lie returns the worth and the mess of how a column's last card lies.
func (w *weights) lie(v *engine.Variant, c, under *column) (order, mess int32) {
	rank := int32(c.card.Rank())
	switch {
	case c.card == engine.Unknown:
		return w.Fresh - w.OnHidden, 0
	case c.run > 1:
		return int32(c.run) * w.LongRun / 10, 0
	case under.size == 0 && c.card.Rank() == engine.King:
		return 0, max(w.KingMess, 0)
	case under.size == 0:
		return -w.Base - rank*w.BaseRank/10, 0
	case v.Lands(c.card, under.card):
		return -w.Mixed - rank*w.MixedRank/10, max(w.MixedMess, 0)
	}
	order = -rank * w.LooseRank / 10
	if c.card.Rank() == engine.King {
		order, mess = order-w.King, max(w.KingMess, 0)
	}
	if under.size == under.down {
		return order - w.OnHidden, mess
	}
	lowerOfSuit := uint64(1)<<c.card - 1<<(c.card&^0x0F)
	order -= w.Loose + int32(bits.OnesCount64(under.faces&lowerOfSuit))*w.Blocks
	if c.card.Rank() > under.card.Rank() {
		order -= w.Rising
	}
	if v.Lands(under.card, c.card) {
		order -= w.Reversed
	}
	return order, mess + oneMess
}

// worth says how good a table is. It does not depend on the order of the columns.
func (b *board) worth(t *table) int32 {
	w := b.weights
	worth := int32(t.runs) * w.Run
	var gaps, cards int
	var ends uint16
	for _, id := range t.columns[:b.variant.Columns] {
		c := &b.all[id]
		worth += c.worth
		cards += int(c.size)
		ends |= 1 << c.card.Rank()
		if id == gap {
			gaps++
		}
	}
	const takers = 1<<(engine.King+1) - 1<<(engine.Ace+1)
	worth += int32(bits.OnesCount16(ends&takers)) * w.Variety
	worth += int32(gaps)*w.Gap + int32(min(gaps, 1))*w.FirstGap
	if b.unseen && cards < b.variant.Columns && b.variant.Stock == engine.RowsIfNoGaps {
		worth -= lost
	}
	if b.variant.HasFoundations() {
		worth += w.foundations(t.foundations)
		talon := w.Talon
		if b.unseen {
			talon = w.FirstPass
		}
		worth -= int32(bits.OnesCount64(t.waste|t.stock)) * talon
	}
	return worth
}

func (w *weights) foundations(f foundations) (worth int32) {
	for suit, height := range f {
		ahead := int32(height) - int32(f.lowest(!engine.Suit(suit).Red())) - 2
		worth += int32(height)*w.Up - max(ahead, 0)*w.Early
	}
	return worth
}
