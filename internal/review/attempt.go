package review

import (
	"arachnid/internal/engine"
	"arachnid/internal/locale"
)

// Two chances that differ by less than this share of the larger are called the same.
const sameShare = 0.06

// An Attempt is how the moves that a player tries from a position compare with the game's own, and with Hint's plan.
type Attempt struct {
	Verdict            Verdict
	Best, Played, Kept float64
}

// A Verdict is a code, whose words are the catalogue's practice.verdict.CODE.
type Verdict string

// The verdicts.
const (
	OnCourse Verdict = "on_course" // the best chance is kept, and no card has shown yet
	Found    Verdict = "found"     // the best chance is kept
	Better   Verdict = "better"    // than in the game, but short of the best
	Same     Verdict = "same"
	Worse    Verdict = "worse"
)

// Compare judges the moves of g, which leaves the reviewed game at a position.
// It reports false unless that game had a move there, and the new moves are one
// stretch: after that, luck is mixed into the chance.
func (r *Review) Compare(g *engine.Game, from int) (Attempt, bool) {
	g = g.Clone()
	last := g.Cursor() - 1
	if last < from || from >= len(r.Kept) {
		return Attempt{}, false
	}
	for i := from; i < last; i++ {
		if reveals(viewAt(g, i), g.Step(i)) {
			return Attempt{}, false
		}
	}
	before, step := viewAt(g, last), g.Step(last)
	a := Attempt{Best: r.Chances[from], Played: r.Kept[from], Kept: keptBy(before, step, r.Chances[from])}
	switch {
	case !below(a.Kept, a.Best) && reveals(before, step):
		a.Verdict = Found
	case !below(a.Kept, a.Best):
		a.Verdict = OnCourse
	case below(a.Played, a.Kept):
		a.Verdict = Better
	case below(a.Kept, a.Played):
		a.Verdict = Worse
	default:
		a.Verdict = Same
	}
	return a, true
}

// Words returns the verdict, and the figures behind it.
func (a Attempt) Words(l *locale.Locale) (verdict, figures string) {
	key := "short"
	if a.Verdict == OnCourse || a.Verdict == Found {
		key = string(a.Verdict)
	}
	return l.T("practice.verdict." + string(a.Verdict)),
		l.T("practice.compared."+key, "kept", Percent(l, a.Kept), "played", Percent(l, a.Played), "best", Percent(l, a.Best))
}

func below(a, b float64) bool { return b-a >= max(sameShare*b, 0.01) }
