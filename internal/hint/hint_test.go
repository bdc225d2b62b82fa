package hint

import (
	"fmt"
	"slices"
	"testing"

	"arachnid/internal/engine"
)

func TestSuggest(t *testing.T) {
	for _, c := range []struct{ name, variant, table, want string }{
		{"its own suit first, then the other", "spider-2", "ks 8S | ks 9H | ks 9S | " + sevenAces, "[{1>3:1 turns_card} {1>2:1 turns_card}]"},
		{"the stock when nothing else moves", "spider-1", "ks 7S | 9S | KS | " + sevenAces + "; stock: 2s", "[{deal deal}]"},
		{"no shuttling before a deal", "spider-1", "ks 9S 8S | ks 9S | KS | " + sevenAces + "; stock: 2s", "[{deal deal}]"},
		{"a card comes down to turn another", "klondike-1", "kc 4D | qc 2H; foundations: 3S", "[{fS>1:1 prepares}]"},
		{"and what it came down for is first", "klondike-1", "kc 4D 3S | qc 2H; foundations: 2S", "[{2>1:1 turns_card} {1>fS:1 to_foundation}]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := fmt.Sprint(Suggest(engine.MustDiagram(c.variant, c.table).View())); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestHintKeepsEnoughCardsToDeal(t *testing.T) {
	p := engine.MustDiagram("spider-1", "KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S AS | 9S | 4S; stock: 2s")
	for range follow(t, p) {
		if p.Stock().Len() == 0 {
			return
		}
	}
	t.Errorf("stuck at %s", p)
}

func TestReasons(t *testing.T) {
	var met []Reason
	for _, c := range []struct {
		variant, table, move string
		want                 Reason
	}{
		{"scorpion", "5S; stock: 2s", "deal", Deal},
		{"spider-1", "KS QS JS TS 9S 8S 7S | 2s 6S 5S 4S 3S 2S AS", "2>1:6", MoveFinishesRun},
		{"yukon", "kc AS", "1>fS:1", MoveTurnsCard},
		{"yukon", "KC AS", "1>fS:1", MoveToFoundation},
		{"spider-1", "9S 8S", "1>2:1", FillsGap},
		{"spider-2", "8H | 9S", "1>2:1", MoveFreesColumn},
		{"spider-2", "9H 8S | 9S", "1>2:1", JoinsRun},
		{"spider-2", "9S 8S | TS 9S", "1>2:1", JoinsRun},
		{"klondike-1", "9H; waste: 8S", "w>1:1", JoinsRun},
		{"spider-2", "TS 9S 8S | 9S", "1>2:1", Prepares},
		{"spider-2", "KS 8S | 9H", "1>2:1", Prepares},
	} {
		m, err := engine.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := reasonFor(engine.MustDiagram(c.variant, c.table).View(), m); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.table, c.move, got, c.want)
		}
		met = append(met, c.want)
	}
	if met = slices.Compact(met); !slices.Equal(met, Reasons()) {
		t.Errorf("Reasons() = %v, but moves get %v", Reasons(), met)
	}
}
