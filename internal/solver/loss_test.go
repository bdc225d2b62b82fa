package solver

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/solvertest"
)

// playFirstMoves plays the first legal move, up to that many times.
func playFirstMoves(t *testing.T, id string, deal engine.Deal, moves int) *engine.Game {
	g := engine.NewGame(solvertest.Variant(id), deal)
	for g.Cursor() < moves && len(g.Position().Legal()) > 0 {
		if err := g.Play(g.Position().Legal()[0]); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestFindLossAgreesWithSolvingEveryPosition(t *testing.T) {
	for _, deal := range []engine.Deal{"1", "5"} {
		g := playFirstMoves(t, "scorpion", deal, 25)
		end, reported := g.Cursor(), Bounds{WinnableAt: -1, LostAt: -1}
		got := FindLoss(t.Context(), g, Limits{}, func(b Bounds) {
			if b.WinnableAt < reported.WinnableAt || reported.LostAt >= 0 && b.LostAt > reported.LostAt {
				t.Errorf("deal %s: %+v follows %+v", deal, b, reported)
			}
			reported = b
		})
		if g.Cursor() != end || !got.Exact() || !cmp.Equal(got, reported) || (got.WinnableAt < 0) != (deal == "1") {
			t.Fatalf("deal %s: got %+v, reported %+v, cursor at %d", deal, got, reported, g.Cursor())
		}
		for at := range end + 1 {
			g.Seek(at)
			if verdict := Solve(t.Context(), g.Position(), 0).Verdict; (verdict == Winnable) != (at <= got.WinnableAt) {
				t.Errorf("deal %s is %s after %d moves, but got %+v", deal, verdict, at, got)
			}
			if at == got.WinnableAt && !search.Wins(*g.Position(), got.Line) {
				t.Errorf("deal %s: the line does not win", deal)
			}
		}
	}
}

func TestFindLossClaimsNothingWhenCancelledOrOutOfWork(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	g := playFirstMoves(t, "spider-4", "1", 3)
	for _, got := range []Bounds{FindLoss(cancelled, g, Limits{}, nil), FindLoss(t.Context(), g, Limits{Work: 1}, nil)} {
		if got.WinnableAt != -1 || got.LostAt != -1 || got.Exact() {
			t.Errorf("got %+v", got)
		}
	}
}
