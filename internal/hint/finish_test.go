package hint

import (
	"testing"

	"arachnid/internal/engine"
)

func TestFinish(t *testing.T) {
	const threeSuitsUp = "; foundations: KC KD KH"
	for _, c := range []struct {
		name, variant, table string
		moves                int
	}{
		{"two halves of a run", "spider-1", "KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S AS", 1},
		{"a run upside down", "spider-1", "6S 5S 4S 3S 2S AS KS QS JS TS 9S 8S 7S", 2},
		{"two runs in four parts", "spider-1", "KS QS JS TS 9S 8S 7S | 8S 7S 6S 5S 4S 3S 2S AS | KS QS JS TS 9S | 6S 5S 4S 3S 2S AS", 2},
		{"a King goes to a gap", "scorpion", "6S 5S 4S 3S 2S AS KS QS JS TS 9S 8S 7S", 2},
		{"a knot that no move undoes", "scorpion", "KS QS JS TS 9S 8S 6S 7S 5S 4S 3S 2S AS", 0},
		{"a hidden card", "spider-1", "KS QS JS TS 9S 8S 7S | 6s 5S 4S 3S 2S AS", 0},
		{"a stock to deal", "spider-1", "KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S; stock: as", 0},
		{"a won game", "spider-1", "", 0},
		{"cards go up", "yukon", "KS QS | JS" + threeSuitsUp + " TS", 3},
		{"a King steps aside", "yukon", "QS KS" + threeSuitsUp + " JS", 3},
		{"the seen stock is dealt", "klondike-1", "KS; stock: QS JS" + threeSuitsUp + " TS", 5},
		{"the waste is turned over", "klondike-1", "KS; waste: JS QS" + threeSuitsUp + " TS", 6},
		{"an unseen stock", "klondike-1", "KS; stock: qs js" + threeSuitsUp + " TS", 0},
		{"dealing three never reaches the Jack", "klondike-3", "KS; stock: JS QS" + threeSuitsUp + " TS", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := engine.MustDiagram(c.variant, c.table)
			line := Finish(p.View())
			if len(line) != c.moves || c.moves == 0 && line != nil {
				t.Fatalf("got %v, want %d moves", line, c.moves)
			}
			for _, m := range line {
				if _, err := p.Apply(m); err != nil {
					t.Fatalf("%s: %v", m, err)
				}
			}
			if line != nil && !p.Won() {
				t.Errorf("%v leaves %s", line, p)
			}
		})
	}
}
