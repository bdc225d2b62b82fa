package templates

import (
	"context"
	"io"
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
	// What differs from card to card comes last, where it compresses best.
	if c.use != Pictured {
		add("id", "c"+tagMark)
	}
	if c.use == Played && code != "" {
		add("name", "card")
		add("value", tagMark)
	}
	add("class", "card "+class+lookClasses[c.look])
	if c.use == Played && c.inColumn {
		add("data-card", code)
	}
	if c.use == Played && code != "" {
		add("data-keys", keysOf(c.variant, c.card))
	}
	return all
}

// A deck keeps each card's markup once it has been rendered, split at its tag.
// Replaying that is some fifty times quicker than a component call for each card.
type deck struct {
	deckKey
	cards [2][looks][64]atomic.Pointer[[]string]
}

type deckKey struct {
	locale  *locale.Locale
	base    string
	variant *engine.Variant
	use     Use
}

var decks sync.Map // of deckKey to *deck

func deckFor(p Page, b Board) *deck {
	key := deckKey{p.Locale, p.Base, b.View.Variant(), b.Use}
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

func (d *deck) write(w io.Writer, card engine.Card, tag engine.Tag, l look, inColumn bool) error {
	slot := &d.cards[0][l][card]
	if inColumn {
		slot = &d.cards[1][l][card]
	}
	parts := slot.Load()
	if parts == nil {
		var markup strings.Builder
		component := boardCard(Page{Locale: d.locale, Base: d.base}, cardView{d.deckKey, card, l, inColumn})
		if err := component.Render(context.Background(), &markup); err != nil {
			return err
		}
		parts = new(strings.Split(markup.String(), tagMark))
		slot.Store(parts)
	}
	var err error
	for i, part := range *parts {
		if i > 0 {
			_, _ = io.WriteString(w, tagTexts[tag]) // A failed writer fails again on the next line.
		}
		_, err = io.WriteString(w, part)
	}
	return err
}
