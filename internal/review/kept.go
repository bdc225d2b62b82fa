package review

import (
	"cmp"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// guesses is how many of the unseen cards stand in for one that a move turns.
const guesses = 13

// keptBy returns the chance that a move keeps of the best, judged before any card that it shows.
//
// Hint judges a move that turns a card by the position right after it. That undervalues a player
// who turns the card first and makes the plan's other moves afterwards. So such a move
// that looks like a mistake is judged again, by the play that each card would allow.
func keptBy(before *engine.View, step engine.Step, best float64) float64 {
	kept := hint.ChanceAfter(before, step.Move)
	if !step.TurnedAny() || step.Move.IsDeal() || !wellBelow(kept, best) {
		return kept
	}
	return max(kept, min(meanAfterTurningCard(before, step.Move), best))
}

// meanAfterTurningCard returns the mean chance after a move, over turned cards that are spread evenly through the unseen ones.
func meanAfterTurningCard(before *engine.View, m engine.Move) (mean float64) {
	unseen := before.Unseen()
	slices.SortStableFunc(unseen, func(a, b engine.Card) int { return cmp.Compare(a.Rank(), b.Rank()) })
	n := min(guesses, len(unseen))
	for i := range n {
		shift := i * len(unseen) / n
		guess := before.Guess(slices.Concat(unseen[shift:], unseen[:shift]))
		_, _ = guess.Apply(m) // it was legal with these cards in view
		mean += hint.Chance(guess.View()) / float64(n)
	}
	return mean
}
