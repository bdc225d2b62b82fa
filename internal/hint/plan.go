package hint

import (
	"iter"
	"math"

	"arachnid/internal/engine"
)

// A Plan is a line of moves that makes progress: it ends by turning a card,
// dealing unseen cards, finishing a run, gaining a foundation card or winning.
// Only its last move can show a hidden card.
type Plan struct {
	Moves []engine.Move
	Explanation
	WhyDeal DealReason // set if the plan ends with a deal of unseen cards
	Chance  float64    // of winning after the plan, judged before any hidden card shows
}

// A DealReason says why a plan deals now. It is a code, which the catalogue puts into words.
type DealReason string

// The reasons to deal.
const (
	NothingToTurn DealReason = "nothing_to_turn" // Hint finds no way to turn a card
	AllTurned     DealReason = "all_turned"      // no card is face down
	TurnCostsMore DealReason = "turn_costs_more" // a card can be turned, but the chance is better after dealing
)

// DealReasons returns every reason to deal.
func DealReasons() []DealReason { return []DealReason{NothingToTurn, AllTurned, TurnCostsMore} }

// Plans returns the plan that Hint follows, then a few other good ones that
// start with other moves. It returns none exactly when the game is won or
// Assess finds it stuck.
func Plans(v *engine.View) (plans []Plan) {
	for _, h := range Suggest(v) {
		if plan, ok := planFrom(v, h.Move); ok && (len(plans) == 0 || len(plan.Moves) == 1) {
			plans = append(plans, plan)
		}
	}
	return plans
}

// planFrom returns the plan that starts with a move and goes on as Suggest would.
func planFrom(v *engine.View, m engine.Move) (Plan, bool) {
	moves := []engine.Move{m}
	for after := *v; !reveals(&after, m); moves = append(moves, m) {
		if _, _ = after.Apply(m); after.Runs() > v.Runs() || foundationsOf(&after.Position).cards() > foundationsOf(&v.Position).cards() {
			break
		}
		hints := Suggest(&after)
		if len(hints) == 0 {
			return Plan{}, false
		}
		m = hints[0].Move
	}
	plan := Plan{Moves: moves, Explanation: Explain(&v.Position, moves), Chance: Chance(v)}
	if plan.Deals {
		plan.WhyDeal = NothingToTurn
	}
	return plan, true
}

// Follow makes Hint's plans on p until it has none, and yields each move once it is made.
func Follow(p *engine.Position) iter.Seq[engine.Move] {
	return func(yield func(engine.Move) bool) {
		for plans := Plans(p.View()); len(plans) > 0; plans = Plans(p.View()) {
			for _, m := range plans[0].Moves {
				if _, err := p.Apply(m); err != nil || !yield(m) {
					return
				}
			}
		}
	}
}

// Chance returns Hint's chance of winning from here, from 0 to 1.
func Chance(v *engine.View) float64 {
	if v.Won() {
		return 1
	}
	s := newSearch(v)
	defer s.release()
	if tooFewToDeal(v) || s.run(bestPlan) != Open {
		return 0
	}
	best := noPlan
	for _, o := range s.openings {
		best = max(best, o.plan)
	}
	return roughChance(v, int32(best))
}

// ChanceAfter returns the chance that a legal move keeps. If the move turns a
// card or deals unseen cards, it is judged before they show.
func ChanceAfter(v *engine.View, m engine.Move) float64 {
	after := *v
	if !m.IsDeal() || !reveals(v, m) {
		_, _ = after.Apply(m)
	}
	if !reveals(v, m) || after.Won() {
		return Chance(&after)
	}
	s := newSearch(&after)
	defer s.release()
	start := s.load(&after)
	return roughChance(v, s.worth(&start))
}

// reveals reports whether a legal move shows a hidden card.
func reveals(v *engine.View, m engine.Move) bool {
	after := v.Position
	step, _ := after.Apply(m)
	return step.TurnedAny() || m.IsDeal() && hasUnseenStock(&v.Position)
}

func roughChance(v *engine.View, worth int32) float64 {
	return 1 / (1 + math.Exp(-float64(int(worth)+4000*v.DealsLeft()+10000)/5000))
}
