package game

import (
	"slices"
	"strconv"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// Tap returns the move that tapping a card makes. If it makes none, the Outcome
// has the refusal or, with pick, the cards that it picks up.
func Tap(view *engine.View, tag string, pick bool) (engine.Move, Outcome) {
	group, refusal := Lift(view, tag)
	if refusal != "" {
		return engine.Move{}, refuse(refusal)
	}
	best, ok := BestMove(view, group)
	switch {
	case !ok:
		return engine.Move{}, refuse(Nowhere)
	case pick:
		return engine.Move{}, Outcome{Picked: &group}
	}
	return best, Outcome{}
}

// Lift returns the card with that tag and those on it, or why they cannot be lifted.
func Lift(view *engine.View, tag string) (engine.Group, Refusal) {
	if number, err := strconv.ParseUint(tag, 10, 8); err == nil {
		for _, place := range view.Variant().Places() {
			_, tags := view.PileAt(place)
			if i := slices.Index(tags, engine.Tag(number)); i >= 0 {
				group := engine.Group{From: place, Count: len(tags) - i}
				_, err := view.Lift(group.From, group.Count)
				return group, RefusalOf(err)
			}
		}
	}
	return engine.Group{}, Malformed
}

// BestMove returns the group's best legal move. Among equals it takes the next
// pile to the right, so that repeated taps go round them. The table's script
// makes the same choice from the keys in the markup (templates/keys.go).
func BestMove(view *engine.View, g engine.Group) (best engine.Move, ok bool) {
	head, err := view.Lift(g.From, g.Count)
	if err != nil {
		return best, false
	}
	cards, _ := view.PileAt(g.From)
	places, bestKind := view.Variant().Places(), noTarget
	next := slices.Index(places, g.From) + 1
	for _, to := range slices.Concat(places[next:], places[:next]) {
		kind := targetKindOf(view, head, to)
		pointless := kind == emptyColumn && g.From.IsColumn() && g.Count == len(cards)
		if kind < bestKind && !pointless && view.Check(g.To(to)) == nil {
			best, bestKind = g.To(to), kind
		}
	}
	return best, bestKind != noTarget
}

// A targetKind is a kind of place for a card, in order of preference.
type targetKind int

const (
	safeFoundation targetKind = iota
	sameSuit
	otherSuit
	emptyColumn
	unsafeFoundation
	noTarget
)

func targetKindOf(view *engine.View, card engine.Card, to engine.Place) targetKind {
	switch top, filled := view.Top(to); {
	case to.IsFoundation() && hint.SafeNext(view, to.Suit()):
		return safeFoundation
	case to.IsFoundation():
		return unsafeFoundation
	case !filled:
		return emptyColumn
	case top.Suit() == card.Suit():
		return sameSuit
	}
	return otherSuit
}
