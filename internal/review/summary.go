package review

import (
	"cmp"
	"slices"
)

const (
	hopeless = 0.05 // below this chance, a game is summed up as lost
	bigLuck  = 0.08 // turned or dealt cards that change the chance by less are not remarked on

	// A won game was nearly lost where its chance was below closeCall, and at most half of what it had been.
	closeCall     = 0.35
	maxCloseCalls = 3
)

// A Summary is a code for how a game went. Its words are the catalogue's review.summary.CODE.
type Summary string

// The summaries.
const (
	WonWell     Summary = "won_well"
	WonAnyway   Summary = "won_anyway" // in spite of mistakes
	OpenWell    Summary = "open_well"
	OpenAnyway  Summary = "open_anyway"
	ByMistake   Summary = "by_mistake" // one lost more than all the others, and a third of the best chance
	ByMistakes  Summary = "by_mistakes"
	MostlyLuck  Summary = "mostly_luck"  // there were mistakes, but luck took more
	MostlySlips Summary = "mostly_slips" // there were mistakes, but small losses took more
	ByLuck      Summary = "by_luck"
	BySlips     Summary = "by_slips" // no mistake, but small losses took more than luck
	NeverLikely Summary = "never_likely"
)

// An account says what each cause did to the chance. A loss is negative.
type account struct {
	mistakes, slips, luck float64
}

// account counts every mistake, and the luck and the slips since the chance was highest.
// Over the whole game, early good luck would cancel the bad luck that lost it.
func (r *Review) account() (a account) {
	peak := slices.Index(r.Chances, slices.Max(r.Chances))
	for i := peak; i < len(r.Kept); i++ {
		a.luck += r.Luck(i)
		a.slips += r.Kept[i] - r.Chances[i]
	}
	for _, m := range r.Mistakes {
		if a.mistakes -= m.Loss(); m.Move >= peak {
			a.slips += m.Loss()
		}
	}
	return a
}

func (r *Review) last() float64 { return r.Chances[len(r.Chances)-1] }

// Summary sums up a review that is done.
func (r *Review) Summary() Summary {
	a, faultless, open := r.account(), len(r.Mistakes) == 0, !r.Stuck && r.last() >= hopeless
	switch {
	case r.Won && faultless:
		return WonWell
	case r.Won:
		return WonAnyway
	case open && faultless:
		return OpenWell
	case open:
		return OpenAnyway
	case faultless && slices.Max(r.Chances) < 2*hopeless:
		return NeverLikely
	case faultless && a.slips < a.luck:
		return BySlips
	case faultless:
		return ByLuck
	case a.luck < min(a.mistakes, a.slips):
		return MostlyLuck
	case r.worst().Loss() > max(-a.mistakes/2, (slices.Max(r.Chances)-r.last())/3):
		return ByMistake
	case a.slips < a.mistakes:
		return MostlySlips
	}
	return ByMistakes
}

// worst returns the largest mistake. There must be one.
func (r *Review) worst() Mistake { return slices.MinFunc(r.Mistakes, byLoss) }

// Lucky returns 1 if the cards that a move showed did much good, -1 if they did much harm, and else 0.
func (r *Review) Lucky(move int) int {
	switch luck := r.Luck(move); {
	case luck >= bigLuck:
		return 1
	case luck <= -bigLuck:
		return -1
	}
	return 0
}

// WorstLuck returns the move whose cards did most harm, if they did much.
func (r *Review) WorstLuck() (move int, ok bool) {
	for i := range r.Kept {
		if r.Lucky(i) < 0 && (!ok || r.Luck(i) < r.Luck(move)) {
			move, ok = i, true
		}
	}
	return move, ok
}

// CloseCalls returns the positions at which a won game was nearly lost: the
// lowest of each spell of danger, at most three, in the order of play.
func (r *Review) CloseCalls() (lows []int) {
	if !r.Won {
		return nil
	}
	peak, inDanger := 0.0, false
	for i, chance := range r.Chances {
		switch peak = max(peak, chance); {
		case inDanger && chance < r.Chances[lows[len(lows)-1]]:
			lows[len(lows)-1] = i
		case inDanger:
			inDanger = chance < 1.5*closeCall
		case chance < closeCall && chance <= peak/2:
			lows, inDanger = append(lows, i), true
		}
	}
	slices.SortStableFunc(lows, func(a, b int) int { return cmp.Compare(r.Chances[a], r.Chances[b]) })
	lows = lows[:min(len(lows), maxCloseCalls)]
	slices.Sort(lows)
	return lows
}
