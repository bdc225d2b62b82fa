package review

import (
	"cmp"
	"context"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// A move is a mistake if it loses largeLoss of the chance of winning, or else
// smallLoss that is also lossShare of what there was. The second rule is for hard
// games such as four-suit Spider, where the chance is low from the start.
const (
	largeLoss = 0.08
	smallLoss = 0.02
	lossShare = 0.20
)

const (
	maxKeyMoments = 3
	// maxSearches bounds the plans that one review asks Hint for. The largest losses are checked first.
	maxSearches = 120
	// maxLookBack bounds how many moves earlier a plan that the player was following can have begun.
	maxLookBack = 40
	// maxPlanMoves is the longest plan that a player is blamed for not finding.
	maxPlanMoves = 20
)

// A Mistake is a move that lowered the chance well below what Hint's plan kept.
type Mistake struct {
	Move       int // its index, which is also the number of moves before it
	Best, Kept float64
	Regained   float64       // by the moves that followed, before any card showed
	Plan       []engine.Move // what Hint would have played in its place
	Reason     Reason
}

// Loss returns the chance that the mistake gave away.
func (m Mistake) Loss() float64 { return m.Best - m.Kept - m.Regained }

func wellBelow(kept, best float64) bool {
	loss := best - kept
	return loss >= largeLoss || loss >= smallLoss && loss >= lossShare*best
}

func byLoss(a, b Mistake) int { return cmp.Compare(b.Loss(), a.Loss()) }
func byMove(a, b Mistake) int { return cmp.Compare(a.Move, b.Move) }

// KeyMoments returns the worst mistakes, at most three, in the order of play.
func (r *Review) KeyMoments() []Mistake {
	worst := slices.SortedStableFunc(slices.Values(r.Mistakes), byLoss)
	worst = worst[:min(len(worst), maxKeyMoments)]
	slices.SortFunc(worst, byMove)
	return worst
}

// MistakeAt returns the mistake that a move was, or nil.
func (r *Review) MistakeAt(move int) *Mistake {
	if i, found := slices.BinarySearchFunc(r.Mistakes, Mistake{Move: move}, byMove); found {
		return &r.Mistakes[i]
	}
	return nil
}

// A suspect is a move that lost enough to be a mistake, before Hint's plans are consulted.
type suspect struct {
	Mistake
	in stretch
}

// suspects returns them from the largest loss. A move is credited with the best
// chance that its stretch went on to reach, so going round by another order of moves loses nothing.
func (r *Review) suspects(g *engine.Game) (all []suspect) {
	for _, s := range stretchesOf(g, len(r.Kept)) {
		reached := 0.0
		for i := s.end - 1; i >= s.first; i-- {
			if reached = max(reached, r.Kept[i]); wellBelow(reached, r.Chances[i]) {
				all = append(all, suspect{Mistake{Move: i, Best: r.Chances[i], Kept: r.Kept[i], Regained: reached - r.Kept[i]}, s})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b suspect) int { return byLoss(a.Mistake, b.Mistake) })
	return all
}

// findMistakes returns the suspects that Hint would not have played, and has a better plan for. It moves g's cursor.
func (r *Review) findMistakes(ctx context.Context, g *engine.Game) (mistakes []Mistake, err error) {
	plans := planner{game: g, found: map[int]hint.Plan{}}
	for _, s := range r.suspects(g) {
		if len(plans.found) >= maxSearches || ctx.Err() != nil {
			break
		}
		plan := plans.at(s.Move)
		if len(plan.Moves) == 0 || len(plan.Moves) > maxPlanMoves || !wellBelow(s.Kept+s.Regained, plan.Chance) || plans.wouldPlay(s.Move, s.in) {
			continue
		}
		s.Plan, s.Reason = plan.Moves, reasonFor(viewAt(g, s.Move), movesOf(g, s.Move, s.in.end), plan)
		mistakes = append(mistakes, s.Mistake)
	}
	slices.SortFunc(mistakes, byMove)
	return mistakes, ctx.Err()
}

// A planner asks Hint for its plan in a game's positions, once each.
type planner struct {
	game  *engine.Game
	found map[int]hint.Plan
}

// at returns a plan with no moves if Hint has none.
func (p *planner) at(position int) hint.Plan {
	plan, known := p.found[position]
	if !known {
		if plans := hint.Plans(viewAt(p.game, position)); len(plans) > 0 {
			plan = plans[0]
		}
		p.found[position] = plan
	}
	return plan
}

// wouldPlay reports whether a move led to a position on Hint's plan. Hint keeps
// a plan while it is followed, so the plans of the stretch's earlier positions count too.
func (p *planner) wouldPlay(move int, in stretch) bool {
	reached := keyAfter(viewAt(p.game, move), p.game.Step(move).Move)
	for from := move; from >= max(in.first, move-maxLookBack); from-- {
		view := viewAt(p.game, from)
		for _, m := range p.at(from).Moves {
			if keyAfter(view, m) == reached {
				return true
			}
		}
	}
	return false
}

// keyAfter makes a legal move on a view, where a card that it shows stays unknown, and returns the position's key.
func keyAfter(view *engine.View, m engine.Move) string {
	_, _ = view.Apply(m)
	return string(view.AppendKey(nil))
}

func viewAt(g *engine.Game, position int) *engine.View {
	g.Seek(position)
	return g.Position().View()
}

func movesOf(g *engine.Game, first, end int) (moves []engine.Move) {
	for i := first; i < end; i++ {
		moves = append(moves, g.Step(i).Move)
	}
	return moves
}
