package review

import (
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// reasonAt gives the reason for some moves against a plan, in a diagram of four-suit Spider.
func reasonAt(t *testing.T, diagram, played, plan string) Reason {
	t.Helper()
	p, err := engine.ParseDiagram(newGame(t, "spider-4", "1").Variant(), diagram)
	if err != nil {
		t.Fatal(err)
	}
	legal := func(text string) []engine.Move {
		moves, err := engine.ParseMoves(text)
		if err != nil {
			t.Fatal(err)
		}
		after := *p
		for _, m := range moves {
			if _, err := after.Apply(m); err != nil {
				t.Fatalf("%s: %v", m, err)
			}
		}
		return moves
	}
	view, better := p.View(), legal(plan)
	return reasonFor(view, legal(played), hint.Plan{Moves: better, Explanation: hint.Explain(&view.Position, better)})
}

func TestAReasonCountsOnlyTheMovesThatItsGainTakes(t *testing.T) {
	const (
		run  = "KH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | KD AS | "
		rest = "KC 5H | KC 6H | 9C 5D | 9C 6D | 2c 8H | 9D | KH | KD; stock: 2c 2c 3c 3c 4c 4c 5c 5c 6c 6c"
	)
	for _, c := range []struct {
		diagram, played, plan string
		want                  Reason
	}{
		{run + rest, "deal", "2>1:1 3>4:1 5>6:1", Reason{Kind: DealtRun, Count: 1}},
		{run + rest, "7>8:1", "3>4:1 2>1:1 5>6:1", Reason{Kind: MissedRun, Count: 2}},
		{"KH 2S | AS | " + rest, "deal", "2>1:1 3>4:1 5>6:1", Reason{Kind: DealtColumn, Count: 1}},
	} {
		if got := reasonAt(t, c.diagram, c.played, c.plan); got != c.want {
			t.Errorf("%s against %s: got %+v, want %+v", c.played, c.plan, got, c.want)
		}
	}
}

func TestAReasonNamesNoGainThatThePlayerHadToo(t *testing.T) {
	const diagram = "2c 8H | 9D | KC 5H | KC 6D | KD 6C | KH | KH | KD | KS | KS"
	for _, c := range []struct {
		diagram, played, plan string
		want                  Reason
	}{
		{diagram, "1>2:1", "3>4:1 1>2:1", Reason{Kind: OtherMoves, Count: 2}},
		// This plan has no gain to name.
		{"KC 9C 8H | KH 9D | KC 6S 5H | KD 6D | KD | KH | KS | KS | QC | QD; stock: 2c 2c 3c 3c 4c 4c 5c 5c 6c 6c", "1>2:1", "3>4:1", Reason{Kind: OtherMoves, Count: 1}},
	} {
		if got := reasonAt(t, c.diagram, c.played, c.plan); got != c.want {
			t.Errorf("%s against %s: got %+v, want %+v", c.played, c.plan, got, c.want)
		}
	}
}
