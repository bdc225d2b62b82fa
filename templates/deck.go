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
	"arachnid/internal/prefs"
)

// A deck keeps the markup of cards and piles once it has been rendered, each card
// split at its tag. A component call for each card would cost more than all the rest of a move (BenchmarkCards).
type deck struct {
	deckKey
	cards    [2][highlights][64]atomic.Pointer[[]string]
	openings sync.Map // of pileView to string
}

type deckKey struct {
	locale   *locale.Locale
	base     string
	variant  *engine.Variant
	use      Use
	scripted bool
	large    bool
}

func (k deckKey) page() Page {
	return Page{Locale: k.locale, Base: k.base, Prefs: prefs.Prefs{LargeIndex: k.large}}
}

var decks sync.Map // of deckKey to *deck

func deckFor(p Page, b Board) *deck {
	key := deckKey{p.Locale, p.Base, b.View.Variant(), b.Use, b.Scripted, p.Prefs.LargeIndex}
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
func (d *deck) appendCard(markup []byte, card engine.Card, tag engine.Tag, h highlight, inColumn bool) []byte {
	slot := &d.cards[0][h][card]
	if inColumn {
		slot = &d.cards[1][h][card]
	}
	parts := slot.Load()
	if parts == nil {
		component := boardCard(d.page(), cardView{d.deckKey, card, h, inColumn})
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
		whole := rendered(pile(d.page(), d.deckKey, key, templ.NopComponent))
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
