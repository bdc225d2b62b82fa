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
	c.worth = c.order - down*w.hidden - down*down*w.deep/10 - down*c.mess*w.cover/(10*oneMess)
	c.worth += w.clearable * oneMess / (oneMess + c.mess + down*w.hiddenMess)
	if down > 0 {
		c.worth += w.turnable*oneMess/(oneMess+c.mess) - w.anyHidden
	}
	switch {
	case c.card.Rank() == engine.Ace:
		c.worth -= w.aceEnd
	case c.card != engine.Unknown && under.faces&(1<<(c.card-1)) != 0:
		c.worth -= w.deadEnd
	}
}

// lie returns the worth and the mess of how a column's last card lies.
func (w *weights) lie(v *engine.Variant, c, under *column) (order, mess int32) {
	rank := int32(c.card.Rank())
	switch {
	case c.card == engine.Unknown:
		return w.fresh, 0
	case c.run > 1:
		return int32(c.run) * w.longRun / 10, 0
	case under.size == 0 && c.card.Rank() == engine.King:
		return 0, w.kingMess
	case under.size == 0:
		return -w.base - rank*w.baseRank/10, 0
	case v.Lands(c.card, under.card):
		return -w.mixed - rank*w.mixedRank/10, w.mixedMess
	}
	order = -rank * w.looseRank / 10
	if c.card.Rank() == engine.King {
		order, mess = order-w.king, w.kingMess
	}
	if under.size == under.down {
		return order - w.onHidden, mess
	}
	lowerOfSuit := uint64(1)<<c.card - 1<<(c.card&^0x0F)
	order -= w.loose + int32(bits.OnesCount64(under.faces&lowerOfSuit))*w.blocks
	if c.card.Rank() > under.card.Rank() {
		order -= w.rising
	}
	if v.Lands(under.card, c.card) {
		order -= w.reversed
	}
	return order, mess + oneMess
}

// worth says how good a table is. It does not depend on the order of the columns.
func (b *board) worth(t *table) int32 {
	w := b.weights
	worth := int32(t.runs)*w.run + b.ends(t)*w.variety
	var gaps, cards int32
	for _, id := range t.columns[:b.variant.Columns] {
		worth += b.all[id].worth
		cards += int32(b.all[id].size)
		if id == gap {
			gaps++
		}
	}
	worth += gaps*w.gap + min(gaps, 1)*w.firstGap
	talon := w.firstPass
	if !b.unseen {
		worth += gaps * w.lateGap
		talon = w.talon
	}
	if b.needsFullTable() && int(cards) < b.variant.Columns {
		worth -= lost
	}
	if b.variant.HasFoundations() {
		worth += w.foundations(t.foundations) - int32(bits.OnesCount64(t.waste|t.stock))*talon
	}
	return worth
}

// ends counts the different ranks that end a column and can take a card.
func (b *board) ends(t *table) int32 {
	const twoToKing = 1<<(engine.King+1) - 1<<(engine.Ace+1)
	var ranks uint16
	for _, id := range t.columns[:b.variant.Columns] {
		ranks |= 1 << b.all[id].card.Rank()
	}
	return int32(bits.OnesCount16(ranks & twoToKing))
}

func (w *weights) foundations(f foundations) (worth int32) {
	for suit, height := range f {
		ahead := int32(height) - int32(f.lowest(!engine.Suit(suit).Red())) - 2
		worth += int32(height)*w.up - max(ahead, 0)*w.early
	}
	return worth
}
