package game

import (
	"testing"

	"arachnid/internal/engine"
)

func TestATapOnASuggestedCardMakesThatMove(t *testing.T) {
	// By itself a tap would choose column 2, which has the same suit.
	const table = "kd 8S 7S | 9S | 9H | 8S"
	suggested := engine.Move{From: 0, To: 2, Count: 2}
	for depth := 1; depth <= 2; depth++ {
		g := at("spider-4", table)
		g.Answer(ask(t, g, DoShow), Answer{Verdict: Winnable, Line: []engine.Move{suggested, {From: 3, To: 1, Count: 1}}})
		if made := madeIn(act(t, g, Action{Card: tagAt(g, 0, depth)}, options)); made != "1>3:2" || g.Table(1).Coach.Says != Shows {
			t.Errorf("the tap made %s, and the coach says %q", made, g.Table(1).Coach.Says)
		}
	}

	g := start(t, "spider-1", "1")
	for range 30 {
		act(t, g, Action{Do: DoHint}, options)
		m := *g.suggested()
		action := Action{Move: "deal"}
		if !m.IsDeal() {
			action = Action{Card: tagAt(g, m.From, int(m.Count))}
		}
		if made := madeIn(act(t, g, action, options)); made != m.String() {
			t.Fatalf("Hint marked %s, and the tap made %s", m, made)
		}
	}
}

func TestAnAceOnAnotherSuitsFoundationGetsItsOwnReason(t *testing.T) {
	for move, want := range map[string]Refusal{"1>fS": WrongFoundation, "2>fS": RefusalOf(engine.ErrNotNextUp), "1>fH": ""} {
		if got := at("klondike-1", "AH | 5S").Apply(Action{Move: move}, 1, options).Refusal; got != want {
			t.Errorf("%s: %q, want %q", move, got, want)
		}
	}
}

func TestNoMovesLeftMeansThatNoMoveIsLegal(t *testing.T) {
	for table, want := range map[string]Stuck{
		"2h 5S | 3h 9D | 4h 7C | 5h 2C | 6h JD | 7h 3D | 8h TS": NoMovesLeft,
		"2h 5S | 3h 9D | KC":    DeadEnd,
		"2h 5S | 3h 6S | 4h 9D": NotStuck,
	} {
		if got := at("scorpion", table).Table(1).Stuck; got != want {
			t.Errorf("%s: %q, want %q", table, got, want)
		}
	}
}

func TestAReloadKeepsTheCoachsQuestion(t *testing.T) {
	g := start(t, "spider-1", "1")
	q := ask(t, g, DoAsk)
	act(t, g, Action{Do: DoHidden}, options)
	act(t, g, Action{Do: DoShown}, options)
	if !g.Answer(q, Answer{Verdict: Lost}) {
		t.Error("the question was dropped")
	}
}

func TestMovesCanBeTypedInWords(t *testing.T) {
	for typed, want := range map[string]string{
		" Раздать ": "deal", "ОТМЕНИТЬ": Undo, "вернуть": Redo, "3 на 5": "3>5", "3 to 5:2": "3>5:2",
		"3 в дом": "3>f", "с д": "w>f", "сброс-4": "w>4", "дч>2": "fH>2", "Waste foundation": "w>f", "3>fS:1": "3>fS:1",
	} {
		got := Action{Move: typed}.Normalized().Move
		if m, err := engine.ParseMove(got); err == nil {
			got = m.String()
		}
		if got != want {
			t.Errorf("%q was read as %q, want %q", typed, got, want)
		}
	}
}

func FuzzTypedMove(f *testing.F) {
	f.Add("3 в дом")
	f.Add("\xffна 1>2")
	f.Fuzz(func(t *testing.T, typed string) {
		// Both the web handler and Apply normalize.
		once := Action{Move: typed}.Normalized()
		if twice := once.Normalized(); twice != once {
			t.Errorf("%q became %q, and then %q", typed, once.Move, twice.Move)
		}
	})
}
