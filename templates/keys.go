package templates

import (
	"strings"

	"arachnid/internal/engine"
)

// The scripts know no rules. They lift and land cards by matching keys, which
// mean nothing to them (static/js/table/keys.js):
//
//   - A card's data-keys are three lists: its own key; the keys that may lie on
//     it and still move with it, or anyKey; and the keys that it lands on, best first.
//   - A pile offers its data-key followed by its top card's own key, if it has one.
//   - A pile's data-lifts is the most cards that can leave it at once.
const (
	anyKey    = "*"
	columnKey = "c"
)

func keysOf(v *engine.Variant, card engine.Card) string {
	var carries, ownSuit, otherSuits []string
	for _, other := range distinctCards(v) {
		if v.Carries(card, other) {
			carries = append(carries, other.String())
		}
		switch {
		case !v.Lands(card, other):
		case other.Suit() == card.Suit():
			ownSuit = append(ownSuit, columnKey+other.String())
		default:
			otherSuits = append(otherSuits, columnKey+other.String())
		}
	}
	if v.Lift == engine.AnyOrder {
		carries = []string{anyKey}
	}

	// Keys that are as good as each other are joined by commas.
	lands := []string{strings.Join(ownSuit, ","), strings.Join(otherSuits, ",")}
	if v.FillsGap(card) {
		lands = append(lands, columnKey)
	}
	if v.HasFoundations() {
		key := engine.FoundationOf(card.Suit()).String()
		if card.Rank() > engine.Ace {
			key += engine.NewCard(card.Rank()-1, card.Suit()).String()
		}
		lands = append(lands, key)
	}
	return card.String() + "|" + strings.Join(carries, ",") + "|" + strings.Join(strings.Fields(strings.Join(lands, " ")), " ")
}

func distinctCards(v *engine.Variant) []engine.Card {
	var cards []engine.Card
	var seen [4]bool
	for _, suit := range v.Suits {
		for rank := engine.Ace; rank <= engine.King && !seen[suit]; rank++ {
			cards = append(cards, engine.NewCard(rank, suit))
		}
		seen[suit] = true
	}
	return cards
}
