package solver

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/solvertest"
)

func eachVariant(t *testing.T, test func(*testing.T, *engine.Variant)) {
	for _, v := range engine.Variants() {
		t.Run(v.ID, func(t *testing.T) { test(t, v) })
	}
}

func TestEveryVariantHasASearch(t *testing.T) {
	eachVariant(t, func(t *testing.T, v *engine.Variant) {
		if searchFor(v) == nil {
			t.Error("no search covers these rules, so the variant would have no coach, proven deals or daily deal")
		}
	})
}

// firstWin returns the first deal that a little work wins.
func firstWin(t *testing.T, v *engine.Variant) (*engine.Position, Result) {
	for n := range uint64(30) {
		p := v.Start(engine.DealOf(n + 1))
		if result := Solve(t.Context(), p, 200_000); result.Verdict == Winnable {
			return p, result
		}
	}
	t.Fatal("none of 30 deals was won")
	return nil, Result{}
}

func TestWinsEveryVariantTheSameWayEachTime(t *testing.T) {
	eachVariant(t, func(t *testing.T, v *engine.Variant) {
		p, first := firstWin(t, v)
		before := *p
		if diff := cmp.Diff(first, Solve(t.Context(), p, 200_000)); diff != "" {
			t.Error(diff)
		}
		if *p != before || !search.Wins(*p, first.Moves) {
			t.Errorf("%q is not won by %v", p, first.Moves)
		}
	})
}

func TestLinesNeverComeBackToAPosition(t *testing.T) {
	eachVariant(t, func(t *testing.T, v *engine.Variant) {
		p, result := firstWin(t, v)
		seen := map[string]bool{}
		for i, m := range result.Moves {
			seen[p.String()] = true
			if _, err := p.Apply(m); err != nil || seen[p.String()] {
				t.Fatalf("move %d of %v: %v", i+1, result.Moves, err)
			}
		}
		if won := Solve(t.Context(), p, 1); won.Verdict != Winnable || len(won.Moves) > 0 {
			t.Errorf("the won table gives %+v", won)
		}
	})
}

// This tests the pruning on whole decks, where no exhaustive search can follow.
func TestNoWinFollowsAProvenLoss(t *testing.T) {
	eachVariant(t, func(t *testing.T, v *engine.Variant) {
		const work = 10_000
		r := rand.New(rand.NewPCG(2, 2))
		for n := range uint64(*solvertest.Positions / 10) {
			p, lost := v.Start(engine.DealOf(n+1)), ""
			for range 4 {
				switch result := Solve(t.Context(), p, work); {
				case result.Verdict == Unknown && result.Work < work:
					t.Fatalf("%q: gave up with work to spare, or its line did not win", p)
				case result.Verdict == Winnable && lost != "":
					t.Fatalf("%q is proven lost, yet leads to %q, which is won", lost, p)
				case result.Verdict == Unwinnable:
					lost = p.String()
				case result.Verdict == Winnable:
					// A stray move from a winning line often leaves just one narrow way to win.
					for _, m := range result.Moves[:r.IntN(len(result.Moves)/3+1)] {
						_, _ = p.Apply(m)
					}
					if Solve(t.Context(), p, work).Verdict == Unwinnable {
						t.Fatalf("%q lies on a winning line, yet is proven lost", p)
					}
				}
				solvertest.Wander(r, p, 1+r.IntN(12))
			}
		}
	})
}

func TestStopsWhenCancelledOrOutOfWork(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	eachVariant(t, func(t *testing.T, v *engine.Variant) {
		p, _ := firstWin(t, v)
		for _, result := range []Result{Solve(cancelled, p, 0), Solve(t.Context(), p, 1)} {
			if result.Verdict == Unwinnable || result.Work > 5000 {
				t.Errorf("%s after %d", result.Verdict, result.Work)
			}
		}
	})
}

func TestGivesNoVerdictOutsideItsRules(t *testing.T) {
	anyGap := solvertest.Variant("klondike-1")
	anyGap.Gap = engine.AnyCard
	for name, p := range map[string]*engine.Position{
		"rules that no search knows": anyGap.Start("1"),
		"hidden cards":               &solvertest.Variant("yukon").Start("1").View().Position,
		"a card twice":               engine.MustDiagram("scorpion", "5S | 5S"),
		"face-up cards out of order": engine.MustDiagram("klondike-1", "AS 2S"),
	} {
		if got := Solve(t.Context(), p, 0).Verdict; got != Unknown {
			t.Errorf("%s: %s", name, got)
		}
	}
}
