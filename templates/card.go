package templates

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/a-h/templ"

	"arachnid/internal/engine"
	"arachnid/internal/locale"
)

// A look is how a card on a board stands out.
type look uint8

const (
	plain   look = iota
	dimmed       // it cannot be lifted
	dealt        // by the last move
	moved        // by the last move
	lifted       // by the move that is pointed out
	covered      // by the move that is pointed out
	picked
	looks
)

var lookClasses = [looks]string{dimmed: " dim", dealt: " dealt", moved: " moved", lifted: " from", covered: " to", picked: " picked"}

// tagMark stands in a rendered card wherever its tag belongs.
const tagMark = "{tag}"

// A cardView is all that a card's markup depends on, but for its tag.
type cardView struct {
	deckKey
	card     engine.Card
	look     look
	inColumn bool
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
	add("class", "card"+lookClasses[c.look]+" "+class)
	if c.use == Played && c.inColumn {
		add("data-card", code)
	}
	if c.use == Played && code != "" {
		add("data-keys", keysOf(c.variant, c.card))
	}
	return all
}

// A deck keeps the markup of cards and piles once it has been rendered, each card
// split at its tag. Replaying that is many times quicker than a component call.
type deck struct {
	deckKey
	cards    [2][looks][64]atomic.Pointer[[]string]
	openings sync.Map // of pileView to string
}

type deckKey struct {
	locale   *locale.Locale
	base     string
	variant  *engine.Variant
	use      Use
	scripted bool
}

var decks sync.Map // of deckKey to *deck

func deckFor(p Page, b Board) *deck {
	key := deckKey{p.Locale, p.Base, b.View.Variant(), b.Use, b.Scripted}
	d, ok := decks.Load(key)
	if !ok {
		d, _ = decks.LoadOrStore(key, &deck{deckKey: key})
	}
	return d.(*deck)
}

var tagTexts = func() (texts [256]string) {
	for tag := range texts {
		texts[tag] = strconv.Itoa(tag)
	}
	return texts
}()

// appendCard adds a card's markup.
func (d *deck) appendCard(markup []byte, card engine.Card, tag engine.Tag, l look, inColumn bool) []byte {
	slot := &d.cards[0][l][card]
	if inColumn {
		slot = &d.cards[1][l][card]
	}
	parts := slot.Load()
	if parts == nil {
		component := boardCard(Page{Locale: d.locale, Base: d.base}, cardView{d.deckKey, card, l, inColumn})
		parts = new(strings.Split(rendered(component), tagMark))
		slot.Store(parts)
	}
	for i, part := range *parts {
		if i > 0 {
			markup = append(markup, tagTexts[tag]...)
		}
		markup = append(markup, part...)
	}
	return markup
}

// appendOpening adds what comes before a pile's cards. Beside the deck, that depends only on the key.
func (d *deck) appendOpening(markup []byte, key pileView) []byte {
	opening, ok := d.openings.Load(key)
	if !ok {
		whole := rendered(pile(Page{Locale: d.locale, Base: d.base}, d.deckKey, key))
		opening, _ = d.openings.LoadOrStore(key, strings.TrimSuffix(whole, pileEnd))
	}
	return append(markup, opening.(string)...)
}

const pileEnd = "</div>"

// rendered returns the markup of a component that cannot fail.
func rendered(c templ.Component) string {
	var markup strings.Builder
	_ = c.Render(context.Background(), &markup)
	return markup.String()
}
