// Package review judges a game from the cards that its player could see. It
// gives Hint's chance of winning after each move, tells mistakes from luck, and
// says why. It never looks at a hidden card: that is the solver's part.
package review

import (
	"context"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// A Review is the judgement of a game's moves up to its cursor. Run fills it in.
//
// Moves are indexed from 0, so move i leads from position i to position i+1.
type Review struct {
	// Chances has Hint's chance of winning in each position, from 0 to 1.
	Chances []float64
	// Kept has the chance that each move kept, judged before any card that it turned or dealt.
	Kept []float64

	// The rest is set when Done is.
	Done       bool
	Mistakes   []Mistake // in the order of play
	Won, Stuck bool      // how the game stands
}

// Run carries the review on from where it stands, so one that ctx cut short can
// be run again. It does not change g. It calls progress, if not nil, after each
// move. Its only error is ctx's.
func (r *Review) Run(ctx context.Context, g *engine.Game, progress func()) error {
	g = g.Clone()
	moves := g.Cursor()
	g.Seek(len(r.Kept))
	if len(r.Chances) == 0 {
		r.Chances = append(r.Chances, hint.Chance(g.Position().View()))
	}
	for i := len(r.Kept); i < moves; i++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := g.Position().View()
		g.Seek(i + 1)
		chance := hint.Chance(g.Position().View())
		kept := chance
		if step := g.Step(i); reveals(before, step) {
			kept = keptBy(before, step, r.Chances[i])
		}
		r.Chances, r.Kept = append(r.Chances, chance), append(r.Kept, kept)
		if progress != nil {
			progress()
		}
	}
	end := g.Position().View()
	mistakes, err := r.findMistakes(ctx, g)
	if err == nil {
		r.Done, r.Mistakes, r.Won, r.Stuck = true, mistakes, end.Won(), hint.Assess(end) != hint.Open
	}
	return err
}

// Snapshot returns a copy that a later Run does not change. It is cheap, since Run only appends.
func (r *Review) Snapshot() Review {
	s := *r
	s.Chances, s.Kept = slices.Clip(s.Chances), slices.Clip(s.Kept)
	return s
}

// ChanceIn returns the chance in a position that is in no review.
func ChanceIn(v *engine.View) float64 { return hint.Chance(v) }

// Luck returns what the cards that a move turned or dealt did to the chance. It is 0 if the move showed none.
func (r *Review) Luck(move int) float64 { return r.Chances[move+1] - r.Kept[move] }

// reveals reports whether a step showed a card that was hidden before it.
func reveals(before *engine.View, step engine.Step) bool {
	return step.TurnedAny() || dealsUnseen(before, step.Move)
}

func dealsUnseen(before *engine.View, m engine.Move) bool {
	return m.IsDeal() && before.Stock().Len() > 0 && !before.StockSeen()
}

// A stretch is the moves from first up to end, of which only the last can show
// a hidden card. The player learns nothing during it, so it is one decision.
type stretch struct{ first, end int }

// stretchesOf splits a game's first moves into stretches. It moves g's cursor.
func stretchesOf(g *engine.Game, moves int) (all []stretch) {
	first := 0
	for i := range moves {
		if g.Seek(i); i == moves-1 || reveals(g.Position().View(), g.Step(i)) {
			all, first = append(all, stretch{first, i + 1}), i+1
		}
	}
	return all
}
