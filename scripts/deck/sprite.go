package main

import (
	"fmt"
	"strings"
)

const (
	ranks = "A23456789TJQK"
	suits = "CDHS"
)

var (
	centre     = point{50, 70}
	bodyCentre = point{50, 81} // The middle of what the index leaves free.
)

// files returns everything that is generated, by its name in the art folder.
func files(a art) map[string]string {
	all := map[string]string{"deck.svg": sprite(a, face, portraits(a)), "deck-large.svg": sprite(a, largeFace, nil)}
	for name, picture := range backs(a) {
		all["back-"+name+".svg"] = picture
	}
	return all
}

// sprite is a whole deck with that face. Shared is what its faces refer to, besides the letters.
func sprite(a art, face func(a art, rank, suit string) string, shared []string) string {
	lines := []string{`<svg xmlns="http://www.w3.org/2000/svg">`, `<!-- Made by go run ./scripts/deck. Do not edit. -->`, "<defs>"}
	for rank := range strings.SplitSeq(ranks, "") {
		lines = append(lines, letter(a, rank))
	}
	lines = append(append(lines, shared...), "</defs>")
	for suit := range strings.SplitSeq(suits, "") {
		for rank := range strings.SplitSeq(ranks, "") {
			lines = append(lines, symbol(rank+suit, face(a, rank, suit)))
		}
		lines = append(lines, symbol("slot-"+suit, filled(pip(a, suit, 46).at(centre))))
	}
	lines = append(lines,
		symbol("web", around(centre, emptyWeb().String())),
		symbol("recycle", around(centre, a["recycle"].String())),
		"</svg>\n")
	return strings.Join(lines, "\n")
}

// symbol leaves its content unclipped, since a clip for each card on the table slows every frame.
// In a box that is too short, it shrinks towards its top left corner.
func symbol(id, content string) string {
	return fmt.Sprintf(`<symbol id=%q viewBox="0 0 100 140" preserveAspectRatio="xMinYMin" overflow="visible" fill="none" stroke-linecap="round" stroke-linejoin="round">%s</symbol>`, id, content)
}

// around places content that was drawn about the origin.
func around(p point, content string) string {
	return fmt.Sprintf(`<g transform="translate(%g %g)">%s</g>`, p.x, p.y, content)
}

func filled(shape path) string { return layer{shape, ` fill="currentColor"`}.String() }
