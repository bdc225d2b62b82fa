package templates

import (
	"github.com/a-h/templ"

	"arachnid/internal/engine"
)

// tagMark stands in a rendered card wherever its tag belongs.
const tagMark = "{tag}"

// A cardView is all that a card's markup depends on, but for its tag.
type cardView struct {
	deckKey
	card      engine.Card
	highlight highlight
	inColumn  bool
}

func (c cardView) attributes() templ.OrderedAttributes {
	var all templ.OrderedAttributes
	add := func(name, value string) { all = append(all, templ.KV[string, any](name, value)) }
	code, class := "", "down"
	if c.card != engine.Unknown {
		code, class = c.card.String(), c.card.Suit().String()
	}
	if c.use != Pictured {
		add("id", "c"+tagMark)
	}
	switch {
	case c.use != Played || code == "":
	case c.scripted:
		// As the script would set it, so that a swap finds the card unchanged.
		add("tabindex", "-1")
	default:
		add("name", "card")
		add("value", tagMark)
	}
	add("class", "card"+highlightClasses[c.highlight]+" "+class)
	if c.use == Played && c.inColumn {
		add("data-card", code)
	}
	if c.use == Played && code != "" {
		add("data-keys", keysOf(c.variant, c.card))
	}
	return all
}
