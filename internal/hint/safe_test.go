package hint

import (
	"testing"

	"arachnid/internal/engine"
)

func TestSafeUp(t *testing.T) {
	for _, c := range []struct{ name, variant, table, want string }{
		{"an Ace", "klondike-1", "9H | AS", "2>fS:1"},
		{"a Two", "klondike-1", "2S; foundations: AS", "1>fS:1"},
		{"a Two that a covered Ace may need", "yukon", "2S | AH 9C; foundations: AS", ""},
		{"a card that a red Four may need", "klondike-1", "5S; foundations: 4S 4C 4H 3D", ""},
		{"both red Fours are up", "klondike-1", "5S; foundations: 4S 3C 4H 4D", "1>fS:1"},
		{"a red Four may come down for a black Three", "klondike-1", "5S; foundations: 4S 2C 4H 4D", ""},
		{"nothing comes down in Yukon", "yukon", "5S; foundations: 4S 2C 4H 4D", "1>fS:1"},
		{"from the waste, dealing one", "klondike-1", "; stock: 9c; waste: AS", "w>fS:1"},
		{"from the waste, dealing three", "klondike-3", "; stock: 9c; waste: AS", ""},
		{"the very last card, dealing three", "klondike-3", "; waste: 9C AS", "w>fS:1"},
		{"no foundations", "spider-1", "AS", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := ""
			if m, ok := SafeUp(engine.MustDiagram(c.variant, c.table).View()); ok {
				got = m.String()
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
