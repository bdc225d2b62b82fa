package templates

import (
	"bytes"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/locale"
)

// BenchmarkCards draws a four-suit deck face up, from the deck's kept markup and by a component call for each card.
// "keys" is the part of the second that a small table could save.
func BenchmarkCards(b *testing.B) {
	view := engine.MustDiagram("spider-4", "KS").View()
	p := Page{Locale: locale.Default()}
	d := deckFor(p, Board{View: view, Use: Played, Scripted: true})
	var out bytes.Buffer
	for name, draw := range map[string]func(engine.Card){
		"kept":       func(c engine.Card) { out.Write(d.appendCard(out.AvailableBuffer(), c, 1, plain, true)) },
		"components": func(c engine.Card) { _ = boardCard(p, cardView{d.deckKey, c, plain, true}).Render(b.Context(), &out) },
		"keys":       func(c engine.Card) { out.WriteString(keysOf(view.Variant(), c)) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				out.Reset()
				for _, suit := range view.Variant().Suits {
					for rank := engine.Ace; rank <= engine.King; rank++ {
						draw(engine.NewCard(rank, suit))
					}
				}
			}
		})
	}
}
