package search

import "arachnid/internal/engine"

// Distinct reports whether every card in play is known and there only once,
// as a search that keeps cards in bit sets needs. A diagram may break that.
func Distinct(p *engine.Position) bool {
	var met [64]bool
	piles := []*engine.Pile{p.Stock(), p.Waste()}
	for i := range p.Columns() {
		piles = append(piles, p.Column(i))
	}
	for _, pile := range piles {
		for _, c := range pile.Cards() {
			if c == engine.Unknown || met[c] || c.Rank() <= p.Foundation(c.Suit()) {
				return false
			}
			met[c] = true
		}
	}
	return true
}
