package templates

import (
	"slices"
	"strings"

	"arachnid/internal/engine"
)

// The scripts know no rules. They lift and land cards by matching keys, which
// mean nothing to them (static/js/table/keys.js). A key is one character, since
// every reply carries some hundreds.
//
//   - A card's data-keys are three parts: its own key; the keys that may lie on it
//     and still move with it, or anyKey; and sets of keys that it lands on, best first.
//   - A column offers its last card's key, or its own data-key when it is empty.
//   - A foundation's data-takes are the keys of the cards that it takes, in order.
//   - A pile's data-lifts is the most cards that can leave it at once.
const (
	cardKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	anyKey   = "*"
	gapKey   = "-"
)

func keyOf(c engine.Card) string {
	i := int(c.Suit())*engine.RunLength + int(c.Rank()-engine.Ace)
	return cardKeys[i : i+1]
}

// foundationKeys returns the keys of a suit, from the Ace up.
func foundationKeys(s engine.Suit) string {
	return cardKeys[int(s)*engine.RunLength:][:engine.RunLength]
}

// keysWhere returns the keys of the variant's cards that pass a test.
func keysWhere(v *engine.Variant, passes func(engine.Card) bool) (keys string) {
	for _, suit := range suits {
		for rank := engine.Ace; rank <= engine.King && slices.Contains(v.Suits, suit); rank++ {
			if card := engine.NewCard(rank, suit); passes(card) {
				keys += keyOf(card)
			}
		}
	}
	return keys
}

func keysOf(v *engine.Variant, card engine.Card) string {
	carries := anyKey
	if v.Lift != engine.AnyOrder {
		carries = keysWhere(v, func(over engine.Card) bool { return v.Carries(card, over) })
	}
	return keyOf(card) + "|" + carries + "|" + strings.Join(landings(v, card), " ")
}

// landings returns the keys that a card lands on in a column, in sets of equal
// worth, best first: its own suit, any suit, an empty column.
func landings(v *engine.Variant, card engine.Card) []string {
	sets := []string{
		keysWhere(v, func(on engine.Card) bool { return v.Lands(card, on) && on.Suit() == card.Suit() }),
		keysWhere(v, func(on engine.Card) bool { return v.Lands(card, on) }),
	}
	if v.FillsGap(card) {
		sets = append(sets, gapKey)
	}
	return slices.Compact(slices.DeleteFunc(sets, func(set string) bool { return set == "" }))
}

// Best returns the move that a tap on the group makes, as the script would choose
// it. Among equals it takes the next pile to the right, so that taps go round them.
func (b *Board) Best(g Group) (best engine.Move, ok bool) {
	head, err := b.View.Lift(g.From, g.Count)
	if err != nil {
		return best, false
	}
	cards, _ := PileAt(b.View, g.From)
	places, bestWorth := Places(b.View.Variant()), 0
	next := slices.Index(places, g.From) + 1
	for _, to := range slices.Concat(places[next:], places[:next]) {
		_, filled := b.View.Top(to)
		pointless := g.From.IsColumn() && g.Count == len(cards) && to.IsColumn() && !filled
		if pointless || b.View.Check(g.To(to)) != nil {
			continue
		}
		if worth := b.worth(head, to); !ok || worth < bestWorth {
			best, bestWorth, ok = g.To(to), worth, true
		}
	}
	return best, ok
}

// worth ranks a legal place for a card, the best lowest. A foundation comes first
// when it is safe, and otherwise last.
func (b *Board) worth(card engine.Card, to engine.Place) int {
	sets, offer := landings(b.View.Variant(), card), gapKey
	switch top, filled := b.View.Top(to); {
	case b.safeNext(to):
		return -1
	case to.IsFoundation():
		return len(sets)
	case filled:
		offer = keyOf(top)
	}
	return slices.IndexFunc(sets, func(set string) bool { return strings.Contains(set, offer) })
}
