package review

import (
	"math"
	"slices"

	"arachnid/internal/locale"
)

// Percent writes a chance as a whole percentage. Only a certain win is 100%, and only no chance is 0%.
func Percent(l *locale.Locale, chance float64) string {
	const scale = 1_000_000
	return l.Percent(int(math.Ceil(chance*scale)), scale)
}

// SummaryWords returns the sentence that sums up a review that is done.
func (r *Review) SummaryWords(l *locale.Locale) string {
	args := []any{"chance", Percent(l, r.last()), "peak", Percent(l, slices.Max(r.Chances))}
	if len(r.Mistakes) > 0 {
		worst := r.worst()
		args = append(args, "move", worst.Move+1, "from", Percent(l, worst.Best), "to", Percent(l, worst.Kept))
	}
	return l.N("review.summary."+string(r.Summary()), len(r.Mistakes), args...)
}

// Words returns the reason as a sentence.
func (r Reason) Words(l *locale.Locale) string {
	return l.N("review.why."+string(r.Kind), r.Count, "column", r.Column, "card", locale.Card(r.Card.String()),
		"gain", l.T("hint.gain."+string(r.Gain), "suit", l.T("hint.suit."+r.Suit.String())))
}
