package hint

import (
	"iter"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"arachnid/internal/engine"
)

// wander yields the positions of a game of seeded random moves.
func wander(v *engine.Variant, deal uint64) iter.Seq[*engine.Position] {
	return func(yield func(*engine.Position) bool) {
		p, random := v.Start(engine.DealOf(deal)), rand.New(rand.NewPCG(deal, 0))
		for range 120 {
			moves := p.Legal()
			if !yield(p) || len(moves) == 0 {
				return
			}
			_, _ = p.Apply(moves[random.IntN(len(moves))])
		}
	}
}

// follow yields each position, with its hints, of the game that following Hint plays from p.
func follow(tb testing.TB, p *engine.Position) iter.Seq2[*engine.Position, []Hint] {
	return func(yield func(*engine.Position, []Hint) bool) {
		for {
			hints := Suggest(p.View())
			if !yield(p, hints) || len(hints) == 0 {
				return
			}
			if _, err := p.Apply(hints[0].Move); err != nil {
				tb.Fatalf("%s: %s: %v", p, hints[0].Move, err)
			}
		}
	}
}

func bestScore(v *engine.View) score {
	s := newSearch(v)
	defer s.release()
	s.run(bestPlan)
	best := noPlan
	for _, o := range s.openings {
		best = max(best, o.plan)
	}
	return best
}

// The score is what makes following Hint end: it must rise with every move,
// until something happens that no move takes back.
func TestEveryHintRaisesTheBestScore(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID, func(t *testing.T) {
			t.Parallel()
			var left [3]int
			last := noPlan
			for p, hints := range follow(t, variant.Start("1")) {
				v := p.View()
				if len(hints) > 0 != (Assess(v) == Open && !v.Won()) {
					t.Fatalf("%s: hints %v with outlook %d", p, hints, Assess(v))
				}
				if now := [3]int{p.FaceDown(), p.Runs(), len(v.Unseen())}; now != left {
					left, last = now, noPlan
				}
				best := bestScore(v)
				// A plan that only puts cards up is spent once they are there.
				spent := last < score(foundationsOf(p).cards())*cardUp+cardUp/2
				if best <= last && !spent {
					t.Fatalf("%s: the best score went from %d to %d", p, last, best)
				}
				last = best
			}
		})
	}
}

func TestFollowingFromAnywhereNeverRepeats(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID, func(t *testing.T) {
			t.Parallel()
			for deal := range uint64(3) {
				var start engine.Position
				for p := range wander(variant, deal+1) {
					start = *p
				}
				met := map[string]bool{}
				for p, hints := range follow(t, &start) {
					if met[p.String()] {
						t.Fatalf("deal %d came back to %s", deal+1, p)
					}
					met[p.String()] = true
					for _, h := range hints {
						if err := p.Check(h.Move); err != nil || !slices.Contains(Reasons(), h.Reason) {
							t.Fatalf("%s: %v: %v", p, h, err)
						}
					}
				}
			}
		})
	}
}

func TestAnswersDependOnTheVisibleCardsAlone(t *testing.T) {
	type answers struct {
		hints   []Hint
		outlook Outlook
		finish  []engine.Move
		up      engine.Move
	}
	ask := func(v *engine.View) answers {
		up, _ := SafeUp(v)
		return answers{Suggest(v), Assess(v), Finish(v), up}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range engine.Variants() {
		for p := range wander(variant, 4) {
			if random.IntN(8) > 0 {
				continue
			}
			v := p.View()
			before, hidden := *v, v.Unseen()
			random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
			// A diagram has other tags, too.
			shuffled := engine.MustDiagram(variant.ID, v.Guess(hidden).String())

			var got [3]answers
			var askers sync.WaitGroup
			for i, view := range []*engine.View{v, v, shuffled.View()} {
				askers.Go(func() { got[i] = ask(view) })
			}
			askers.Wait()
			for _, a := range got[1:] {
				if want := got[0]; !slices.Equal(a.hints, want.hints) || a.outlook != want.outlook || !slices.Equal(a.finish, want.finish) || a.up != want.up {
					t.Fatalf("%s, %s: %v, then %v", variant.ID, p, want, a)
				}
			}
			if *v != before {
				t.Fatalf("%s, %s: the view changed", variant.ID, p)
			}
		}
	}
}

func TestFollowingHintWinsOneSuitSpider(t *testing.T) {
	variant, won := engine.Variants()[0], 0
	for deal := range uint64(4) {
		for p := range follow(t, variant.Start(engine.DealOf(deal+1))) {
			if p.Won() {
				won++
			}
		}
	}
	if won < 3 {
		t.Errorf("won %d of 4", won)
	}
}
