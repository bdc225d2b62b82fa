package search

import (
	"math/bits"

	"arachnid/internal/engine"
)

// oneMess is the mess of a card that lies on one it does not belong on.
const oneMess = 100

// A columnWorth is what the weights make of one column.
type columnWorth struct {
	order int32 // the worth of how each card lies on the one before
	mess  int32 // the work of taking the face-up cards off
	worth int32
}

// judge returns the worth of a column, from that of the column under its last card.
func (w *weights) judge(v *engine.Variant, c, under *column, below columnWorth) columnWorth {
	order, mess := w.lie(v, c, under)
	order, mess = below.order+order, below.mess+mess

	down := int32(c.down)
	worth := order - down*w.hidden - down*down*w.deep/10 - down*mess*w.cover/(10*oneMess)
	worth += w.clearable * oneMess / (oneMess + mess + down*w.hiddenMess)
	if down > 0 {
		worth += w.turnable*oneMess/(oneMess+mess) - w.anyHidden
	}
	switch {
	case c.card.Rank() == engine.Ace:
		worth -= w.aceEnd
	case c.card != engine.Unknown && under.faces&(1<<(c.card-1)) != 0:
		worth -= w.deadEnd
	}
	return columnWorth{order, mess, worth}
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
	for id := len(b.worths); id < len(b.all); id++ {
		var judged columnWorth
		if c := &b.all[id]; c.size > c.down {
			judged = w.judge(b.variant, c, &b.all[c.under], b.worths[c.under])
		}
		b.worths = append(b.worths, judged)
	}
	worth, gaps := int32(t.runs)*w.run+b.ends(t)*w.variety, int32(0)
	for _, id := range t.columns[:b.variant.Columns] {
		worth += b.worths[id].worth
		gaps += int32(count(id == gap))
	}
	worth += gaps*w.gap + min(gaps, 1)*w.firstGap
	talon := w.firstPass
	if !b.unseen {
		worth += gaps * w.lateGap
		talon = w.talon
	}
	if b.variant.HasFoundations() {
		worth += w.foundations(&t.foundations) - int32(bits.OnesCount64(t.waste|t.stock))*talon
	}
	return worth
}

// dealPrice is what dealing unseen cards takes off a table's worth.
func (b *board) dealPrice(t *table) int32 {
	if b.variant.HasWaste() {
		return b.weights.deal
	}
	// The deal covers the ends of the columns, so arranging them gains nothing.
	return b.weights.deal + b.ends(t)*b.weights.variety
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

func (w *weights) foundations(f *[4]engine.Rank) (worth int32) {
	for suit, height := range f {
		otherColour := min(f[engine.Diamonds], f[engine.Hearts])
		if engine.Suit(suit).Red() {
			otherColour = min(f[engine.Clubs], f[engine.Spades])
		}
		worth += int32(height)*w.up - max(int32(height)-int32(otherColour)-2, 0)*w.early
	}
	return worth
}
