package templates

import (
	"slices"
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
	carries := []string{anyKey}
	if v.Lift != engine.AnyOrder {
		carries = nil
		for _, other := range distinctCards(v) {
			if v.Carries(card, other) {
				carries = append(carries, other.String())
			}
		}
	}
	var lands []string
	for _, equals := range landings(v, card) {
		lands = append(lands, strings.Join(equals, ","))
	}
	return card.String() + "|" + strings.Join(carries, ",") + "|" + strings.Join(lands, " ")
}

// landings returns the keys that a card lands on, in sets of equal worth, best
// first: its own suit, another suit, an empty column, its foundation.
func landings(v *engine.Variant, card engine.Card) [][]string {
	var ownSuit, otherSuit, gap, foundation []string
	for _, other := range distinctCards(v) {
		switch {
		case !v.Lands(card, other):
		case other.Suit() == card.Suit():
			ownSuit = append(ownSuit, columnKey+other.String())
		default:
			otherSuit = append(otherSuit, columnKey+other.String())
		}
	}
	if v.FillsGap(card) {
		gap = []string{columnKey}
	}
	if v.HasFoundations() {
		foundation = []string{engine.FoundationOf(card.Suit()).String()}
		if card.Rank() > engine.Ace {
			foundation[0] += engine.NewCard(card.Rank()-1, card.Suit()).String()
		}
	}
	return slices.DeleteFunc([][]string{ownSuit, otherSuit, gap, foundation}, func(keys []string) bool { return keys == nil })
}

// offer returns the key that a column or a foundation offers.
func (b *Board) offer(place engine.Place) string {
	key := columnKey
	if !place.IsColumn() {
		key = place.String()
	}
	if top, ok := b.View.Top(place); ok {
		key += top.String()
	}
	return key
}

// Best returns the move that a tap on the group makes, as the script would choose
// it. Among equals it takes the next pile to the right, so that taps go round them.
func (b *Board) Best(g Group) (best engine.Move, ok bool) {
	head, err := b.View.Lift(g.From, g.Count)
	if err != nil {
		return best, false
	}
	places, ranked := Places(b.View.Variant()), landings(b.View.Variant(), head)
	cards, _ := PileAt(b.View, g.From)
	next, bestRank := slices.Index(places, g.From)+1, len(ranked)
	for _, to := range slices.Concat(places[next:], places[:next]) {
		rank := slices.IndexFunc(ranked, func(keys []string) bool { return slices.Contains(keys, b.offer(to)) })
		if b.safeNext(to) {
			rank = -1
		}
		pointless := g.From.IsColumn() && g.Count == len(cards) && b.offer(to) == columnKey
		if b.View.Check(g.To(to)) == nil && !pointless && rank < bestRank {
			best, bestRank, ok = g.To(to), rank, true
		}
	}
	return best, ok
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
