package hint

import (
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

// unproven is the chance where Hint gives up, but cannot rule out a way on. Only a lost game has none.
const unproven = 0.005

// Chance returns Hint's chance of winning from here, from 0 to 1. It searches
// much less than Plans, so that every move of a game can be judged.
func Chance(v *engine.View) float64 { return advisorFor(v.Variant()).Chance(v) }

// Chance is the package's Chance, by this advisor's network.
func (a Advisor) Chance(v *engine.View) float64 {
	if v.Won() || Finish(v) != nil {
		return 1
	}
	switch Assess(v) {
	case NoMovesLeft:
		return 0
	case NoUsefulMove:
		return unproven
	case Open:
	}
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	switch endings := s.Run(v, a.Net, a.chanceSettings(v)); {
	case s.ProvesLoss():
		return 0
	case len(endings) == 0:
		return a.chance(v, search.Ending{Logit: s.StartLogit()})
	default:
		return a.chance(v, slices.MinFunc(endings, search.Compare))
	}
}

// ChanceAfter returns the chance that a legal move keeps. If the move turns a
// card or deals unseen cards, it is judged before they show.
func ChanceAfter(v *engine.View, m engine.Move) float64 {
	return advisorFor(v.Variant()).chanceAfter(v, m)
}

func (a Advisor) chanceAfter(v *engine.View, m engine.Move) float64 {
	after := *v
	if step, _ := after.Apply(m); !step.TurnedAny() && (step.Dealt() == 0 || v.StockSeen()) {
		return a.Chance(&after)
	}
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	return a.chance(v, s.Judge(v, a.Net, a.chanceSettings(v), m))
}

func (a Advisor) chance(v *engine.View, e search.Ending) float64 {
	stage := search.Stage(v)
	if e.Event == search.Deal && !v.Variant().HasWaste() {
		// The correction must be that of the positions that the deal leads to.
		stage--
	}
	switch e.Logit {
	case search.Won:
		return 1
	case search.Lost:
		return 0
	default:
		return float64(a.Net.Calibration.Apply(e.Logit, stage).Chance()) / network.Sure
	}
}
