package tip

import "arachnid/internal/engine"

func hasFinishedRun(v *engine.View) bool { return v.Runs() > 0 }

func hasGap(v *engine.View) bool { return v.Gaps() > 0 }

func gapStopsDeal(v *engine.View) bool { return hasGap(v) && v.Stock().Len() > 0 }

func wasteCanTurn(v *engine.View) bool { return v.Stock().Len() == 0 && v.Waste().Len() > 1 }

func hasFreeAce(v *engine.View) bool {
	for place := range engine.Waste + 1 {
		if card, ok := v.Top(place); ok && card.Rank() == engine.Ace {
			return true
		}
	}
	return false
}

func hasDimmedCard(v *engine.View) bool {
	for i := range v.Columns() {
		if c := v.Column(i); v.Liftable(i) < c.Len()-c.Down() {
			return true
		}
	}
	return false
}

func buriedCardCanMove(v *engine.View) bool { return hasUsefulMove(v, 2) }

func stockIsTheWayOn(v *engine.View) bool {
	return v.Check(engine.DealMove) == nil && !hasUsefulMove(v, 1)
}

// hasUsefulMove reports whether at least that many cards can move together to
// a better place in the columns. It looks one move ahead, where Hint would search.
func hasUsefulMove(v *engine.View, least int) bool {
	rules := v.Variant()
	for from := range v.Columns() {
		c := v.Column(from)
		for first := c.Len() - v.Liftable(from); first <= c.Len()-least; first++ {
			card, under := c.Cards()[first], engine.Unknown
			if first > 0 {
				under = c.Cards()[first-1]
			}
			for to := range v.Columns() {
				on, filled := v.Top(engine.Place(to))
				if filled && to != from && rules.Lands(card, on) && worth(rules, card, on) > worth(rules, card, under) ||
					!filled && first > 0 && rules.FillsGap(card) {
					return true
				}
			}
		}
	}
	return false
}

// worth ranks what a card lies on: one that it may not land on, one that it
// may, and one that it can then move with.
func worth(rules *engine.Variant, card, on engine.Card) int {
	switch {
	case !rules.Lands(card, on):
		return 0
	case !rules.Carries(on, card):
		return 1
	}
	return 2
}
