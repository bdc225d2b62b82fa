package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arachnid/internal/engine"
)

// playAny makes that many legal moves other than a deal, each the first of the list.
func playAny(t *testing.T, g *Game, moves int) {
	t.Helper()
	for range moves {
		legal := slices.DeleteFunc(g.View().Legal(), engine.Move.IsDeal)
		act(t, g, Action{Move: legal[0].String()}, options)
	}
}

func TestUndoToTheLastDeal(t *testing.T) {
	g := start(t, "spider-1", "1")
	for range 2 {
		playAny(t, g, 2)
		act(t, g, Action{Move: "deal"}, options)
	}
	playAny(t, g, 2)
	for _, want := range []int{6, 3, 0} {
		act(t, g, Action{Do: DoUndoToDeal}, options)
		if g.Cursor != want || g.Undos != 8-want || g.line.Len() != 8 {
			t.Errorf("at move %d of %d with %d undos, want move %d", g.Cursor, g.line.Len(), g.Undos, want)
		}
	}
	if o := g.Apply(Action{Do: DoUndoToDeal, Rev: g.Rev}, 1, options); o.Refusal != NothingToUndo {
		t.Errorf("at the start: %q", o.Refusal)
	}
}

func TestABookmarkIsReachedFromAnywhere(t *testing.T) {
	undo := func(g *Game) { act(t, g, Action{Move: Undo}, options) }
	for name, c := range map[string]struct {
		leave func(*Game)
		undos int
	}{
		"further on":      {func(g *Game) { playAny(t, g, 2) }, 2},
		"before it":       {func(g *Game) { undo(g); undo(g) }, 2},
		"on another line": {func(g *Game) { undo(g); undo(g); act(t, g, Action{Move: "deal"}, options); playAny(t, g, 1) }, 4},
	} {
		g := start(t, "spider-1", "1")
		playAny(t, g, 3)
		want := g.View().AppendKey(nil)
		act(t, g, Action{Do: DoBookmark}, options)
		c.leave(g)
		g, err := Open(g.State)
		if err != nil || g.Table(1).Bookmark != (Bookmark{Moves: 3}) {
			t.Fatalf("%s: the saved game has the bookmark %+v: %v", name, g.Table(1).Bookmark, err)
		}
		act(t, g, Action{Do: DoToBookmark}, options)
		if !slices.Equal(g.View().AppendKey(nil), want) || !g.Table(1).Bookmark.Here || g.Undos != c.undos {
			t.Errorf("%s: at move %d with %d undos", name, g.Cursor, g.Undos)
		}
		act(t, g, Action{Do: DoRemoveBookmark}, options)
		if o := g.Apply(Action{Do: DoToBookmark, Rev: g.Rev}, 1, options); o.Refusal != NoBookmark {
			t.Errorf("%s: once it is removed: %q", name, o.Refusal)
		}
	}
}

func TestTheScoreCountsMovesUndosAndRuns(t *testing.T) {
	g := at("spider-1", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | 9S AS | 5S")
	for i, move := range strings.Fields("3>4:1 4>3:1 2>1:1 undo redo undo undo") {
		act(t, g, Action{Move: move}, options)
		if got, want := g.Table(1).Score, []int{499, 498, 597, 496, 595, 494, 493}[i]; got != want {
			t.Errorf("after %s: %d, want %d", move, got, want)
		}
	}
}

func TestOnlyARunRaisesTheScore(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	g := start(t, "spider-2", "7")
	for range 1000 {
		before, a := g.Table(1), randomAction(random, g)
		g.Apply(a, 1, multiStep)
		after := g.Table(1)
		if gain := after.Score - before.Score - 100*(after.View.Runs()-before.View.Runs()); (gain < 0) != (after.Rev != before.Rev) || gain > 0 {
			t.Fatalf("%+v took the score from %d to %d", a, before.Score, after.Score)
		}
	}
}
