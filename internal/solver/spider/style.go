package spider

import "arachnid/internal/engine"

// A style is how one kind of deck is searched.
type style struct {
	short, hard weights // for short lines, and for hard positions
	shortPasses int     // how many come first
	width       int     // of the first pass
	proof       int64   // the prover's work, in per cent of the beam's
}

var (
	oneSuit   = style{shortOneSuit, hardTwoDecks, 2, 28, 50}
	twoSuits  = style{shortTwoSuits, hardTwoDecks, 2, 88, 50}
	fourSuits = style{shortFourSuits, hardTwoDecks, 1, 224, 50}
	oneDeck   = style{shortOneDeck, hardOneDeck, 1, 64, 50}
)

// styleFor picks by the deck: with fewer suits, a narrower beam is enough.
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

const (
	widest       = 2048 // a pass of this width about fills maxBeamNodes
	restartNoise = 120
)

// plan returns the plan for a pass, counted from 0. Each is twice as wide as
// the last; at the widest, each has different noise instead.
func (st *style) plan(pass, maxWidth int) plan {
	width := st.width << min(pass, 16)
	if pass >= st.shortPasses {
		return st.hardPlan(width, pass, maxWidth)
	}
	return plan{weights: st.short, width: width}.limited(pass, maxWidth)
}

// hardPlan returns a thorough plan of that width, with the weights for hard positions.
func (st *style) hardPlan(width, pass, maxWidth int) plan {
	p := plan{weights: st.hard, width: width, thorough: true}
	p.patience += int32(min(pass, 12))
	return p.limited(pass, maxWidth)
}

// limited salts a plan by its pass, and gives it noise in place of any width above maxWidth.
func (p plan) limited(pass, maxWidth int) plan {
	if p.width > maxWidth {
		p.width, p.noise = maxWidth, restartNoise
	}
	p.salt = golden * uint64(pass)
	return p
}

var (
	shortOneSuit = weights{
		floor: 120, kingFloor: 16, floorRank: 3, hiddenJoin: 179, step: 147, stacked: 10,
		lower: 171, equal: 179, higher: 156, faceDown: 44, halfRun: 6,
		king: -21, firstBreak: 9, depth: 36, buriedStep: 4, buriedParent: 36,
		anyGap: 9, lateGap: 31, ranks: 12, mobile: 56, awaitsRank: -19, awaitsCard: 188, dealtJoin: 99,
		move: 206, earlyMove: 55, patience: 4, discount: -6, seeds: 61, lastWidth: 81,
	}
	shortTwoSuits = weights{
		floor: 118, kingFloor: 72, floorRank: -11, hiddenJoin: 90, step: 167, stacked: 10,
		lower: 154, equal: 183, higher: 155, faceDown: 15, halfRun: 11,
		king: 18, firstBreak: 5, depth: 23, buriedStep: 24, buriedParent: 20,
		anyGap: 33, lateGap: 40, ranks: 17, mobile: 21, awaitsRank: -4, awaitsCard: 105, dealtJoin: 35,
		move: 140, earlyMove: 16, patience: 4, discount: 17, seeds: 105, lastWidth: 88,
	}
	shortFourSuits = weights{
		floor: 125, kingFloor: 105, hiddenJoin: 55, step: 150, stacked: 7,
		lower: 125, equal: 149, higher: 148, faceDown: 27, halfRun: 14,
		king: 28, firstBreak: 30, depth: 12, buriedStep: 20, buriedParent: 15,
		anyGap: 22, lateGap: 20, ranks: 12, mobile: 36, awaitsRank: 10, awaitsCard: 65,
		move: 80, earlyMove: 10, patience: 4, discount: 25, seeds: 100, lastWidth: 110,
	}
	hardTwoDecks = weights{
		floor: 125, kingFloor: 105, hiddenJoin: 40, step: 120, stacked: 7,
		lower: 125, equal: 149, higher: 148, faceDown: 27, halfRun: 14,
		king: 28, firstBreak: 30, depth: 12, buriedStep: 20, buriedParent: 15,
		anyGap: 22, lateGap: 20, ranks: 12, mobile: 36, awaitsRank: 10, awaitsCard: 45,
		move: 25, patience: 4, discount: 80, seeds: 100, lastWidth: 110,
	}
	hardOneDeck = weights{
		floor: 118, kingFloor: 74, floorRank: 22, hiddenJoin: 26, step: 65,
		lower: 135, equal: 170, higher: 141, faceDown: 70, halfRun: 14,
		firstBreak: 14, depth: 3, buriedStep: 8, buriedParent: 16,
		anyGap: 5, lateGap: 37, ranks: 10, mobile: 41, awaitsRank: 28, awaitsCard: 46, dealtJoin: -11,
		move: 8, patience: 10, discount: 100, seeds: 120, lastWidth: 250,
	}
	shortOneDeck = weights{
		floor: 118, kingFloor: 74, floorRank: 22, hiddenJoin: 26, step: 125,
		lower: 135, equal: 170, higher: 141, faceDown: 29, halfRun: 14,
		firstBreak: 14, depth: 3, buriedStep: 8, buriedParent: 16,
		anyGap: 5, lateGap: 37, ranks: 10, mobile: 41, awaitsRank: 28, awaitsCard: 46, dealtJoin: -11,
		move: 35, patience: 6, discount: 70, seeds: 120, lastWidth: 150,
	}
)
