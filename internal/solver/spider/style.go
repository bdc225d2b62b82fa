package spider

import "arachnid/internal/engine"

var (
	oneSuit   = style{briskOneSuit, sturdyTwoDecks, 32, 25}
	twoSuits  = style{briskTwoSuits, sturdyTwoDecks, 80, 25}
	fourSuits = style{briskFourSuits, sturdyTwoDecks, 256, 25}
	oneDeck   = style{briskFourSuits, sturdyOneDeck, 64, 100}
)

// styleFor goes by the deck: the fewer its suits, the more a search can afford to hurry.
func styleFor(v *engine.Variant) *style {
	var copies [4]int
	for _, suit := range v.Suits {
		copies[suit]++
	}
	switch most := max(copies[0], copies[1], copies[2], copies[3]); {
	case most == 1:
		return &oneDeck
	case most == 2:
		return &fourSuits
	case most < len(v.Suits):
		return &twoSuits
	default:
		return &oneSuit
	}
}

var (
	briskOneSuit = weights{
		floor: 120, kingFloor: 16, floorRank: 3, hiddenJoin: 179, step: 147, stacked: 10,
		lower: 171, equal: 179, higher: 156, faceDown: 44, halfRun: 6,
		king: -21, firstBreak: 9, depth: 36, buriedStep: 4, buriedParent: 36,
		anyGap: 9, lateGap: 31, ranks: 12, mobile: 56, awaitsRank: -19, awaitsCard: 188, dealtJoin: 99,
		move: 206, earlyMove: 55, patience: 4, persist: -6, seeds: 61, taper: -14, lastWidth: 81,
		offers: 8, offerQuota: 4,
	}
	briskTwoSuits = weights{
		floor: 121, kingFloor: 74, floorRank: -7, hiddenJoin: 81, step: 157, stacked: 8,
		lower: 148, equal: 172, higher: 149, faceDown: 13, halfRun: 9,
		king: 21, firstBreak: 10, depth: 24, buriedStep: 21, buriedParent: 25,
		anyGap: 32, lateGap: 35, ranks: 16, mobile: 22, awaitsRank: 6, awaitsCard: 94, dealtJoin: 29,
		move: 131, earlyMove: 15, patience: 4, persist: 13, seeds: 108, taper: 1, lastWidth: 96,
		offers: 8, offerQuota: 4,
	}
	briskFourSuits = weights{
		floor: 125, kingFloor: 105, hiddenJoin: 55, step: 150, stacked: 7,
		lower: 125, equal: 149, higher: 148, faceDown: 27, halfRun: 14,
		king: 28, firstBreak: 30, depth: 12, buriedStep: 20, buriedParent: 15,
		anyGap: 22, lateGap: 20, ranks: 12, mobile: 36, awaitsRank: 10, awaitsCard: 65,
		move: 80, earlyMove: 10, patience: 4, persist: 25, seeds: 100, taper: 5, lastWidth: 110,
		offers: 8, offerQuota: 4,
	}
	sturdyTwoDecks = weights{
		floor: 125, kingFloor: 105, hiddenJoin: 40, step: 130, stacked: 7,
		lower: 125, equal: 149, higher: 148, faceDown: 27, halfRun: 14,
		king: 28, firstBreak: 30, depth: 12, buriedStep: 20, buriedParent: 15,
		anyGap: 22, lateGap: 20, ranks: 12, mobile: 36, awaitsRank: 10, awaitsCard: 45,
		move: 20, patience: 4, persist: 80, seeds: 100, taper: 5, lastWidth: 110,
		offers: 8, offerQuota: 4,
	}
	sturdyOneDeck = weights{
		floor: 118, kingFloor: 74, floorRank: 22, hiddenJoin: 26, step: 138,
		lower: 135, equal: 170, higher: 141, faceDown: 29, halfRun: 14,
		firstBreak: 14, depth: 3, buriedStep: 8, buriedParent: 16,
		anyGap: 5, lateGap: 37, ranks: 10, mobile: 41, awaitsRank: 28, awaitsCard: 46, dealtJoin: -11,
		move: 8, patience: 6, persist: 100, seeds: 120, taper: 19, lastWidth: 128,
		offers: 8, offerQuota: 4,
	}
)
