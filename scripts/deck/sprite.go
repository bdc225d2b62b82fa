package main

import (
	"fmt"
	"strings"
)

const (
	ranks = "A23456789TJQK"
	suits = "CDHS"
)

// centre is the middle of a card.
var centre = point{50, 70}

// sprite is the whole of deck.svg.
func sprite(a art) string {
	lines := []string{`<svg xmlns="http://www.w3.org/2000/svg">`, `<!-- Made by go run ./scripts/deck. Do not edit. -->`, "<defs>"}
	for _, rank := range strings.Split(ranks, "") {
		lines = append(lines, letter(a, rank))
	}
	lines = append(lines, portraits(a)...)
	lines = append(lines, "</defs>")
	for _, suit := range strings.Split(suits, "") {
		for _, rank := range strings.Split(ranks, "") {
			lines = append(lines, symbol(rank+suit, face(a, rank, suit)))
		}
		lines = append(lines, symbol("slot-"+suit, filled(pip(a, suit, 46).at(centre))))
	}
	lines = append(lines,
		symbol("back", centred(back(a))),
		symbol("web", centred(emptyWeb().String())),
		symbol("recycle", centred(a["recycle"].String())),
		"</svg>\n")
	return strings.Join(lines, "\n")
}

func symbol(id, content string) string {
	return fmt.Sprintf(`<symbol id=%q viewBox="0 0 100 140" fill="none" stroke-linecap="round" stroke-linejoin="round">%s</symbol>`, id, content)
}

// centred places content that was drawn about the card's middle.
func centred(content string) string { return `<g transform="translate(50 70)">` + content + "</g>" }

func filled(shape path) string { return layer{shape, ` fill="currentColor"`}.String() }
