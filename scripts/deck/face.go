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
	index := use("r"+rank, "matrix(1.25 0 0 1 14 5.5)")
	indexPip := pip(a, suit, 19).at(point{39, 14.5})
	if isCourt(a, rank, suit) {
		return index + filled(indexPip) + use("p"+rank+suit, "translate(50)")
	}
	index += use("r"+rank, "matrix(-1.25 0 0 -1 86 134.5)")
	ink := slices.Concat(indexPip, indexPip.scale(-1, -1).at(point{100, 140}))
	if rank == "A" {
		return index + filled(ink) + centred(ace(a, suit))
	}
	return index + filled(slices.Concat(ink, pips(a, rank, suit)))
}

// compactFace keeps its index within the top 42 units.
func compactFace(a art, rank, suit string) string {
	index := use("r"+rank, "matrix(2.3 0 0 1.72 22 7)")
	indexPip := pip(a, suit, 35).at(point{77, 22.5})
	if isCourt(a, rank, suit) {
		// The inner svg crops the portrait at the chest.
		return index + filled(indexPip) +
			fmt.Sprintf(`<svg y="45" height="89" viewBox="-50 27 100 89"><use href="#p%s"/></svg>`, rank+suit)
	}
	return index + filled(slices.Concat(indexPip, pip(a, suit, 66).at(point{50, 92})))
}

func ace(a art, suit string) string {
	if suit == "S" {
		return a["ace-of-spades"].String()
	}
	return a["wreath"].String() + filled(pip(a, suit, 40))
}

func use(id, transform string) string {
	return fmt.Sprintf(`<use href="#%s" transform=%q/>`, id, transform)
}
