package review

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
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

// Verdicts returns every verdict, so that a test can check the catalogues.
func Verdicts() []Verdict { return []Verdict{OnCourse, Found, Better, Same, Worse} }

// Compare judges g's moves from a position on, against the chance that the game
// itself kept there. It reports false unless they are one stretch: after that,
// luck has had its say.
func Compare(g *engine.Game, from int, played float64) (Attempt, bool) {
	g = g.Clone()
	last := g.Cursor() - 1
	if last < from {
		return Attempt{}, false
	}
	for i := from; i < last; i++ {
		if reveals(viewAt(g, i), g.Step(i)) {
			return Attempt{}, false
		}
	}
	before, step := viewAt(g, last), g.Step(last)
	a := Attempt{Best: hint.Chance(viewAt(g, from)), Played: played, Kept: hint.ChanceAfter(before, step.Move)}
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

func below(a, b float64) bool { return b-a >= max(sameShare*b, 0.01) }
