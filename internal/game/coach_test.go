package game

import (
	"slices"
	"testing"

	"arachnid/internal/engine"
)

var options = Options{MaxMoves: 5000}

func start(t *testing.T, variant string, deal engine.Deal) *Game {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	return New("id", v, deal, 1)
}

// act applies an action to the current position, and fails the test if it is refused.
func act(t *testing.T, g *Game, a Action, options Options) Outcome {
	t.Helper()
	a.Rev = g.Rev
	o := g.Apply(a, 1, options)
	if o.Refusal != "" {
		t.Fatalf("%+v: %s", a, o.Refusal)
	}
	return o
}

func ask(t *testing.T, g *Game, verb Verb) Question {
	t.Helper()
	act(t, g, Action{Do: verb}, options)
	q, open := g.Question()
	if !open {
		t.Fatalf("%s opened no question", verb)
	}
	return q
}

func TestAnAnswerToAClosedQuestionIsDropped(t *testing.T) {
	for _, since := range []Action{{Move: "deal"}, {Do: DoAsk}, {Do: DoStop}, {Do: DoHint}, {Do: DoPause}} {
		g := start(t, "spider-1", "1")
		q := ask(t, g, DoAsk)
		act(t, g, since, options)
		if g.Answer(q, Answer{Verdict: Lost}) || g.Coached || g.Table(1).Coach.Says == CannotWin {
			t.Errorf("after %+v the answer was taken", since)
		}
	}
}

func TestTakeMeBackFallsBackOnTheDealsProof(t *testing.T) {
	for proven, want := range map[bool]Advice{true: {Says: TookBack, Undone: 1}, false: {Says: CannotTell}} {
		g := start(t, "spider-1", "1")
		g.Proof.Winnable = proven
		act(t, g, Action{Move: "deal"}, options)
		g.Answer(ask(t, g, DoBack), Answer{})
		if got := g.Table(1); got.Coach != want || got.Moves != 1-want.Undone || g.Coached != proven {
			t.Errorf("proven %v: %+v at move %d, coached %v", proven, got.Coach, got.Moves, g.Coached)
		}
	}
}

func TestAskingChangesNothingAboutPlay(t *testing.T) {
	autoUp := Options{MaxMoves: 5000, AutoUp: true}
	// Two Aces lie open in this deal, so a deal sends them up.
	for verb, want := range map[Verb]int{DoAsk: 3, DoShow: 1} {
		g := start(t, "klondike-3", "1")
		g.Answer(ask(t, g, verb), Answer{Verdict: Winnable, Line: []engine.Move{engine.DealMove, engine.DealMove}})
		if made := act(t, g, Action{Move: "deal"}, autoUp).Made; len(made) != want {
			t.Errorf("after %s, the line's own move made %d moves, want %d", verb, len(made), want)
		}
	}
}

func TestAMoveOnTheCoachsHiddenLineStillSendsSafeCardsUp(t *testing.T) {
	autoUp, move := Options{MaxMoves: 5000, AutoUp: true}, Action{Move: "2>fH:1"}
	planned, err := engine.ParseMove(move.Move)
	if err != nil {
		t.Fatal(err)
	}
	unasked, asked := start(t, "klondike-1", "100003"), start(t, "klondike-1", "100003")
	asked.Answer(ask(t, asked, DoAsk), Answer{Verdict: Winnable, Line: []engine.Move{planned, engine.DealMove}})
	want, got := act(t, unasked, move, autoUp).Made, act(t, asked, move, autoUp).Made
	if len(want) < 2 || !slices.Equal(got, want) {
		t.Errorf("after asking the move made %v, and without %v", got, want)
	}
}

func TestTakeMeBackBlamesAMoveOnlyWithAProof(t *testing.T) {
	for _, verdict := range []Verdict{Winnable, Undecided} {
		for _, nextLoses := range []bool{false, true} {
			g := start(t, "spider-1", "1")
			g.Proof.Winnable = true
			act(t, g, Action{Move: "deal"}, options)
			g.Answer(ask(t, g, DoBack), Answer{Verdict: verdict, NextLoses: nextLoses})
			if got := g.Table(1).Coach; got.Says != TookBack || (got.Losing != nil) != nextLoses {
				t.Errorf("verdict %d, next loses %v: %+v", verdict, nextLoses, got)
			}
		}
	}
}
