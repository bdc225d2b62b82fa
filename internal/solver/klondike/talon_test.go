package klondike

import (
	"slices"
	"strings"
	"testing"

	"arachnid/internal/engine"
)

func TestTheTalonShowsWhatDealingDoes(t *testing.T) {
	cards := strings.Fields("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS")
	for _, id := range []string{"klondike-1", "klondike-3"} {
		for size := 1; size <= len(cards); size++ {
			byHash := map[uint64]set{}
			for waste := range size + 1 {
				p := engine.MustDiagram(id, "; waste: "+strings.Join(cards[:waste], " ")+"; stock: "+strings.Join(cards[waste:size], " "))
				l, s, _ := read(p)
				tops := topsWhileDealing(*p)
				for c := range s.talon.all {
					want := slices.Index(tops, c.face())
					if got, ok := l.deals(&s, c); ok != (want >= 0) || ok && got != want || l.playable(&s).has(c) != ok {
						t.Errorf("%s %q: %s shows after %d deals (%t), want %d", id, p, c.face(), got, ok, want)
					}
				}
				if other, met := byHash[l.hash(&s)]; met && other != l.playable(&s) {
					t.Errorf("%s %q has the hash of a talon with other playable cards", id, p)
				}
				byHash[l.hash(&s)] = l.playable(&s)
			}
		}
	}
}

func topsWhileDealing(p engine.Position) (tops []engine.Card) {
	for range 30 {
		top, _ := p.Top(engine.Waste)
		tops = append(tops, top)
		_, _ = p.Apply(engine.DealMove)
	}
	return tops
}
