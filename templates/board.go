package templates

import (
	"context"
	"io"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"arachnid/internal/engine"
)

// A Board is a position to draw, with what is marked on it. Only View is required.
type Board struct {
	View *engine.View
	Use  Use

	Last    *engine.Step // the move that led here
	Pointed *engine.Move // a move to point out, such as a hint
	Refused bool         // Pointed is not allowed
	Gaps    bool         // mark the empty columns

	// Columns, for a diagram, draws only that many columns and no other pile.
	Columns int

	// These are for a Played board.
	Picked   *Group                 // the cards in the hand of a player without script
	Safe     func(engine.Suit) bool // whether a tap should prefer that foundation
	Scripted bool                   // a script asked for it, so its cards need post nothing, and are no stops for Tab
}

// A Use says what a board is for.
type Use uint8

// The uses. A page can hold any number of Pictured boards, and one of the others.
const (
	Pictured Use = iota // as tall as its cards
	Watched             // fills its parent; its cards have ids, so that they can be moved
	Played              // Watched, with cards that are buttons of the form around it
)

// A Group is the last Count cards of a pile.
type Group struct {
	From  engine.Place
	Count int
}

// To returns the move that puts the group on a pile.
func (g Group) To(to engine.Place) engine.Move {
	return engine.Move{From: g.From, To: to, Count: uint8(g.Count)}
}

var suits = []engine.Suit{engine.Spades, engine.Hearts, engine.Clubs, engine.Diamonds}

// Places returns the piles that a card can be taken from: the columns, then the waste and the foundations.
func Places(v *engine.Variant) []engine.Place {
	places := make([]engine.Place, 0, engine.StockPile)
	for i := range v.Columns {
		places = append(places, engine.Place(i))
	}
	if v.HasWaste() {
		places = append(places, engine.Waste)
	}
	for _, suit := range suits {
		if v.HasFoundations() {
			places = append(places, engine.FoundationOf(suit))
		}
	}
	return places
}

// PileAt returns the cards at one of Places, from the covered end, and their tags.
func PileAt(view *engine.View, place engine.Place) ([]engine.Card, []engine.Tag) {
	switch {
	case place.IsColumn():
		return view.Column(int(place)).Cards(), view.Column(int(place)).Tags()
	case place == engine.Waste:
		return view.Waste().Cards(), view.Waste().Tags()
	}
	tags := view.FoundationTags(place.Suit())
	cards := make([]engine.Card, len(tags))
	for i := range cards {
		cards[i] = engine.NewCard(engine.Rank(i+1), place.Suit())
	}
	return cards, tags
}

func (b *Board) columns() int {
	if b.Columns > 0 {
		return min(b.Columns, b.View.Variant().Columns)
	}
	return b.View.Variant().Columns
}

func (b *Board) classes() string {
	classes := "board columns-" + strconv.Itoa(b.columns())
	if b.View.Variant().Draw > 1 {
		classes += " fanned"
	}
	if b.Refused {
		classes += " refused"
	}
	return classes
}

// A pileView is all that a pile's own markup depends on.
type pileView struct {
	place        engine.Place
	down         int
	marked, safe bool
	long         bool // it may be too tight to read on some screen
}

func (b *Board) pile(place engine.Place) pileView {
	view := pileView{place: place, marked: b.marksBase(place), safe: b.safeNext(place)}
	if place.IsColumn() {
		column := b.View.Column(int(place))
		view.down, view.long = column.Down(), column.Len() > alwaysFit
	}
	return view
}

// A column of no more cards than this fits every screen.
const alwaysFit = 8

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// piles draws piles with their cards.
func (b *Board) piles(p Page, d *deck, places ...engine.Place) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		markup := scratch.Get().(*[]byte)
		defer scratch.Put(markup)
		*markup = (*markup)[:0]
		for _, place := range places {
			*markup = b.appendPile(*markup, d, place)
			if b.Picked != nil {
				*markup = append(*markup, rendered(dropButton(p, b, place))...)
			}
			*markup = append(*markup, pileEnd...)
		}
		_, err := w.Write(*markup)
		return err
	})
}

func (b *Board) appendPile(markup []byte, d *deck, place engine.Place) []byte {
	cards, tags := PileAt(b.View, place)
	view, liftable := b.pile(place), len(cards)
	if place.IsColumn() {
		liftable = b.View.Liftable(int(place))
	}
	markup = d.appendOpening(markup, view)
	for i, card := range cards {
		if i < view.down {
			markup = d.appendCard(markup, engine.Unknown, tags[i], plain, true)
		} else {
			markup = d.appendCard(markup, card, tags[i], b.lookOf(place, len(cards)-i, liftable), place.IsColumn())
		}
	}
	return markup
}

// lookOf returns the look of the card at a depth in its pile, where the uncovered card has depth 1.
func (b *Board) lookOf(place engine.Place, depth, liftable int) look {
	switch {
	case b.Picked != nil && b.Picked.From == place && depth <= b.Picked.Count:
		return picked
	case b.Pointed != nil && b.Pointed.From == place && depth <= int(b.Pointed.Count):
		return lifted
	case depth == 1 && b.pointsAt(place):
		return covered
	case b.Picked != nil && b.needs(place, depth):
		return covered
	case depth > liftable:
		return dimmed
	case b.Last != nil:
		return b.lastLook(place, depth)
	}
	return plain
}

// needs reports whether the picked cards could land on that card, in a game where it is the only one.
func (b *Board) needs(place engine.Place, depth int) bool {
	v := b.View.Variant()
	if v.Land != engine.SameSuit {
		return false
	}
	head, _ := b.View.Lift(b.Picked.From, b.Picked.Count)
	cards, _ := PileAt(b.View, place)
	return v.Lands(head, cards[len(cards)-depth])
}

func (b *Board) pointsAt(place engine.Place) bool { return b.Pointed != nil && b.Pointed.To == place }

// lastLook returns the look that the last move leaves on a card.
func (b *Board) lastLook(place engine.Place, depth int) look {
	dealtOn := int(place) < b.Last.Dealt()
	if b.View.Variant().HasWaste() {
		dealtOn = place == engine.Waste && b.Last.Dealt() > 0
	}
	switch {
	case place.IsColumn() && b.Last.RunsFrom(int(place)) > 0:
		return plain
	case b.Last.Move.To == place && depth <= int(b.Last.Move.Count):
		return moved
	case dealtOn && depth == 1:
		return dealt
	}
	return plain
}

// marksBase reports whether an empty pile is pointed out.
func (b *Board) marksBase(place engine.Place) bool {
	_, filled := b.View.Top(place)
	return !filled && (b.pointsAt(place) || b.Gaps && place.IsColumn())
}

// king draws the card that stands for a finished run.
func (b *Board) king(p Page, run int) templ.Component {
	shown := deckFor(p, Board{View: b.View, Use: min(b.Use, Watched)})
	first, finished := run*engine.RunLength, b.View.Finished()
	return templ.Raw(string(shown.appendCard(nil, finished.Cards()[first], finished.Tags()[first], plain, false)))
}

// backs returns how many card backs stand for the stock.
func (b *Board) backs() int {
	if b.View.Variant().HasWaste() {
		return min(b.View.DealsLeft(), 3)
	}
	return b.View.DealsLeft()
}

func (b *Board) stockName(p Page) string {
	switch {
	case b.View.Stock().Len() == 0 && b.View.Waste().Len() > 0:
		return p.T("board.stock_turn")
	case b.View.Stock().Len() == 0:
		return p.T("board.stock_empty")
	case b.View.Variant().HasWaste():
		return p.N("board.stock_cards", b.View.Stock().Len())
	}
	return p.N("board.stock_deals", b.View.DealsLeft())
}

func (v pileView) name(p Page) string {
	if v.down > 0 {
		return p.N("board.with_down", v.down, "pile", placeName(p, v.place))
	}
	return placeName(p, v.place)
}

func placeName(p Page, place engine.Place) string {
	switch {
	case place.IsColumn():
		return p.T("board.column", "n", int(place)+1)
	case place == engine.Waste:
		return p.T("board.waste")
	}
	return p.T("board.foundation", "suit", p.T("suit_of."+place.Suit().String()))
}

// safeNext reports whether the place is a foundation whose next card is safe to put there.
func (b *Board) safeNext(place engine.Place) bool {
	return b.Safe != nil && place.IsFoundation() && b.Safe(place.Suit())
}

// lifts returns how many cards can leave the waste or a foundation at once.
func lifts(v *engine.Variant, place engine.Place) string {
	if place == engine.Waste || v.Exit == engine.FoundationsAndBack {
		return "1"
	}
	return "0"
}

// firstShown returns the index of the first card of a pile whose face shows.
func (b *Board) firstShown(place engine.Place) int {
	cards, _ := PileAt(b.View, place)
	switch {
	case place.IsColumn():
		return b.View.Column(int(place)).Down()
	case place == engine.Waste:
		return max(len(cards)-b.View.Variant().Draw, 0)
	}
	return max(len(cards)-1, 0)
}
