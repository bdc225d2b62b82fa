package hint

import "math"

// A score ranks plans. It depends on where a plan ends and on its length, so a
// plan scores higher with each of its moves that is made.
type score int64

// A card can come down from a foundation again. So that this never undoes a
// plan, more cards up outrank any worth, and a gain for good outranks them all.
const (
	noPlan  score = math.MinInt64
	cardUp  score = 1 << 32
	forGood score = cardUp << 8
)

// score ranks the line to n as a plan, or returns noPlan if it is no way on.
func (s *search) score(n *node) score {
	switch up := n.foundations.cards(); {
	case n.turned > 0 || n.runs > 0:
		return forGood + s.net(n)
	case up > s.nodes[0].foundations.cards():
		return score(up)*cardUp + s.net(n)
	default:
		return noPlan
	}
}

// dealScore ranks the plan that deals unseen cards at n.
func (s *search) dealScore(n *node) score {
	price := s.weights.deal
	if !s.variant.HasWaste() {
		// The deal covers the ends of the columns, so arranging them gains nothing.
		price += s.ends(&n.table) * s.weights.variety
	}
	return forGood + s.net(n) - score(price)
}

// net is a table's worth less the price of the moves to it.
func (s *search) net(n *node) score { return score(n.worth - n.moves*s.weights.move) }
