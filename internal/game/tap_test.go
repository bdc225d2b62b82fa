package game

import (
	"testing"

	"arachnid/internal/engine"
)

func TestATapSendsToTheBestPlace(t *testing.T) {
	for _, c := range []struct {
		name, variant, table string
		from                 engine.Place
		want                 string
	}{
		{"its own suit first", "spider-4", "kd 8S | 9H | | 9S", 0, "1>4:1"},
		{"then any suit", "spider-4", "kd 8S | | 9H", 0, "1>3:1"},
		{"then an empty column", "spider-4", "kd 8S | 4H", 0, "1>3:1"},
		{"among equals the next to the right", "spider-4", "9H | kd 8S | 2C | 9D", 1, "2>4:1"},
		{"and round again", "spider-4", "9H | 2C | 9D 8S", 2, "3>1:1"},
		{"a whole column stays out of a gap", "spider-4", "8S | 4H", 0, ""},
		{"only a King fills a gap", "scorpion", "kd 8S | 9H", 0, ""},
		{"a safe card goes up", "klondike-1", "kd 2S | 3H; foundations: AS", 0, "1>fS:1"},
		{"one that may be needed stays in play", "klondike-1", "kd 5S | 6H; foundations: 4S", 0, "1>2:1"},
		{"unless it has no other place", "klondike-1", "kd 5S | 9H; foundations: 4S", 0, "1>fS:1"},
		{"a King leaves the waste for a gap", "klondike-3", "4H; waste: KS", engine.Waste, "w>2:1"},
	} {
		view, got := engine.MustDiagram(c.variant, c.table).View(), ""
		if move, ok := bestMove(view, engine.Group{From: c.from, Count: 1}); ok {
			got = move.String()
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
