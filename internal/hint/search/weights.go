package search

import "arachnid/internal/engine"

// weights say what each trait of a table is worth in one kind of game. A "cost"
// is taken off the worth, and "tenths" are divided by ten. scripts/train tunes
// them together, so one alone may have a surprising sign.
type weights struct {
	// Face-down cards.
	hidden    int32 // cost of each
	deep      int32 // cost, in tenths, of the square of their number in a column
	anyHidden int32 // cost of a column that has some
	cover     int32 // cost, in tenths, of each for each mess on top of it
	fresh     int32 // a card that the plan turns
	turnable  int32 // a column that has some, shrinking with its mess

	// How a face-up card lies.
	longRun   int32 // in a run: tenths for each card of the run so far
	base      int32 // cost of starting a column, but for a King
	baseRank  int32 // and tenths for each of its ranks
	mixed     int32 // cost of lying on a parent of another suit
	mixedRank int32 // and tenths for each of its ranks
	onHidden  int32 // cost of lying on a face-down card
	loose     int32 // cost of lying on a face-up card that is no parent
	looseRank int32 // and, in both cases, tenths for each of its ranks
	king      int32 // and more for a King
	blocks    int32 // cost of each lower card of its suit beneath a loose card
	rising    int32 // cost of a loose card on a lower one
	reversed  int32 // cost of a loose card on one that it could take

	// A column's mess is the work of taking its cards off; a loose card is oneMess.
	clearable  int32 // any column, shrinking with its mess
	hiddenMess int32 // the mess of a face-down card, for clearable
	mixedMess  int32 // of a card on a parent of another suit
	kingMess   int32 // of a King

	// The ends of the columns.
	aceEnd   int32 // cost of an Ace
	deadEnd  int32 // cost of a card that covers the next lower one of its suit
	variety  int32 // each different rank that can take a card
	gap      int32 // each empty column
	firstGap int32 // more for the first
	lateGap  int32 // more for each, once no unseen stock is left

	// Cards off the columns.
	run       int32 // a finished run
	up        int32 // a card on a foundation
	early     int32 // cost of one that is over two ranks ahead of the other colour
	firstPass int32 // cost of a card in the stock or waste, while some are unseen
	talon     int32 // and afterwards

	deal int32 // cost of dealing unseen cards
}

func weightsFor(v *engine.Variant) *weights {
	switch {
	case v.HasWaste() && v.Draw > 1:
		return &drawThreeWeights
	case v.HasWaste():
		return &drawOneWeights
	case v.HasFoundations():
		return &yukonWeights
	case v.Lift == engine.AnyOrder && v.Gap == engine.KingsOnly:
		return &scorpionWeights
	case v.Lift == engine.AnyOrder:
		return &waspWeights
	default:
		return &spiderWeights
	}
}

var (
	spiderWeights = weights{
		hidden: 546, deep: 33, anyHidden: 76, cover: -41, fresh: 86, turnable: 177, longRun: 135, base: 310,
		baseRank: 96, mixed: 391, mixedRank: 69, onHidden: 155, loose: 244, looseRank: -36, king: -31, blocks: 24,
		rising: 109, reversed: 21, clearable: 217, hiddenMess: 34, mixedMess: 44, kingMess: 327, aceEnd: 41,
		deadEnd: -25, variety: 98, gap: 205, firstGap: 16, lateGap: -129, run: 696, deal: 268,
	}
	scorpionWeights = weights{
		hidden: 412, deep: -36, anyHidden: -83, cover: -41, fresh: -50, turnable: 13, longRun: 3, base: 79,
		baseRank: 2, onHidden: 50, loose: 49, looseRank: -4, king: -18, blocks: 17, rising: -25, reversed: -73,
		clearable: 4, hiddenMess: 50, aceEnd: 158, deadEnd: 35, variety: -12, gap: 159, firstGap: 28, run: 513,
		deal: 250,
	}
	waspWeights = weights{
		hidden: 601, deep: 137, anyHidden: 49, cover: 61, fresh: -131, turnable: -34, longRun: -3, base: 45,
		baseRank: 130, onHidden: 131, loose: 94, looseRank: 16, king: -71, blocks: 27, rising: -4, reversed: 100,
		clearable: -29, hiddenMess: 50, aceEnd: 62, deadEnd: 52, variety: 36, gap: 131, firstGap: 17, run: 467,
		deal: 440,
	}
	yukonWeights = weights{
		hidden: 371, deep: 457, anyHidden: -61, cover: 2, fresh: -22, turnable: 60, longRun: 40, base: 75,
		baseRank: -64, onHidden: 22, loose: -47, looseRank: -74, king: -32, blocks: 4, rising: -66, reversed: 2,
		clearable: 27, hiddenMess: 50, aceEnd: 293, deadEnd: 19, variety: 62, gap: 42, firstGap: 281, up: 31,
		early: 101,
	}
	drawOneWeights = weights{
		hidden: 221, deep: 239, anyHidden: 16, fresh: -100, longRun: 2, base: -4, baseRank: -74, onHidden: 100,
		looseRank: -10, king: 79, variety: 12, gap: 9, firstGap: -10, up: 59, early: 33, firstPass: -42, talon: 67,
		deal: 1,
	}
	drawThreeWeights = weights{
		hidden: 172, deep: 154, anyHidden: -81, fresh: -100, longRun: -59, base: -111, baseRank: 12, onHidden: 100,
		looseRank: -21, king: -16, variety: 33, gap: -73, firstGap: 74, up: 86, early: 66, firstPass: -32, talon: 28,
		deal: 74,
	}
)
