package main

import (
	"fmt"
	"slices"
)

// A page switches parts of a face on and off through these inherited properties.
const (
	whenFull     = ` display="var(--full,inline)"`
	whenCompact  = ` display="var(--compact,none)"`
	whenLatin    = ` display="var(--latin,inline)"`
	whenCyrillic = ` display="var(--cyrillic,none)"`
)

// letter defines a rank's index. The transforms that place it are wider than they are tall, which gives the
// pen thick uprights and thin crossbars; the outline is narrowed here to make up for that.
func letter(a art, rank string) string {
	stroke := func(id, attributes string) string {
		return layer{a.outline(id).scale(0.8, 1), attributes}.String()
	}
	attributes := fmt.Sprintf(` id="r%s" stroke="currentColor" stroke-width="3"`, rank)
	if _, differs := a["cyrillic-"+rank]; !differs {
		return stroke("rank-"+rank, attributes)
	}
	return "<g" + attributes + ">" + stroke("rank-"+rank, whenLatin) + stroke("cyrillic-"+rank, whenCyrillic) + "</g>"
}

func face(a art, rank, suit string) string {
	return "<g" + whenFull + ">" + fullFace(a, rank, suit) + "</g><g" + whenCompact + ">" + compactFace(a, rank, suit) + "</g>"
}

// fullFace keeps its index within the top 26 units, which is all that a fanned card shows.
func fullFace(a art, rank, suit string) string {
	index := place("r"+rank, "1.25 0 0 1 15 4.8")
	indexPip := pip(a, suit, 18).at(point{41, 13.8})
	switch {
	case isCourt(rank):
		return index + filled(indexPip) + place("p"+rank+suit, "1 0 0 1 0 0")
	case rank == "A":
		return index + filled(indexPip) + around(bodyCentre, ace(a, suit))
	default:
		return index + filled(slices.Concat(indexPip, pips(a, rank, suit)))
	}
}

// compactFace keeps its index within the top 48 units, and the rest below 72, so that a covered card shows only the index.
func compactFace(a art, rank, suit string) string {
	index := place("r"+rank, "2.35 0 0 2 24 7")
	indexPip := pip(a, suit, 37).at(point{78, 25})
	if isCourt(rank) {
		return index + filled(indexPip) + place("p"+rank+suit, ".6 0 0 .6 20 55.5")
	}
	return index + filled(slices.Concat(indexPip, pip(a, suit, 58).at(point{50, 103.5})))
}

// largeFace is for poor eyesight: a heavy index in the top 74 units, one pip below 78, and no portrait.
func largeFace(a art, rank, suit string) string {
	matrix := "3.4 0 0 3.2 31 10"
	if rank == "T" {
		matrix = "2.9 0 0 3.2 26 10"
	}
	indexPip := pip(a, suit, 37).scale(1, 1.5).at(point{79.5, 39})
	return place("r"+rank, matrix) + filled(slices.Concat(indexPip, pip(a, suit, 55).at(point{50, 108})))
}

func ace(a art, suit string) string {
	if suit == "S" {
		return a["ace-of-spades"].String()
	}
	return a["wreath"].String() + filled(pip(a, suit, 40))
}

// place shows a letter or a portrait through an SVG matrix.
func place(id, matrix string) string {
	return fmt.Sprintf(`<use href="#%s" transform="matrix(%s)"/>`, id, matrix)
}
