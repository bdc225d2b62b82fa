package main

import "slices"

// A row is one pip on the card's middle line, or a pair either side of it, at a height measured from the centre.
type row struct {
	y    float64
	pair bool
}

func one(y float64) row { return row{y, false} }
func two(y float64) row { return row{y, true} }

// layouts are the traditional arrangements, with pips as large as each has room for.
var layouts = map[string]struct {
	size float64
	rows []row
}{
	"2": {28, []row{one(-25), one(25)}},
	"3": {24, []row{one(-29), one(0), one(29)}},
	"4": {24, []row{two(-27), two(27)}},
	"5": {24, []row{two(-27), one(0), two(27)}},
	"6": {24, []row{two(-29), two(0), two(29)}},
	"7": {22, []row{two(-30), one(-15), two(0), two(30)}},
	"8": {22, []row{two(-30), one(-15), two(0), one(15), two(30)}},
	"9": {19, []row{two(-32.4), two(-10.8), one(0), two(10.8), two(32.4)}},
	"T": {19, []row{two(-32.4), one(-21.6), two(-10.8), two(10.8), one(21.6), two(32.4)}},
}

// pip is a suit's sign of the given height, about the origin.
func pip(a art, suit string, size float64) path {
	const drawnSize = 20
	return a.outline("suit-"+suit).scale(size/drawnSize, size/drawnSize)
}

// pips is the body of a number card. Those below the middle hang upside down, as on a printed card.
func pips(a art, rank, suit string) path {
	const pairOffset = 23
	var all path
	for _, r := range layouts[rank].rows {
		shape := pip(a, suit, layouts[rank].size)
		if r.y > 0 {
			shape = shape.scale(-1, -1)
		}
		if r.pair {
			shape = slices.Concat(shape.at(point{-pairOffset, 0}), shape.at(point{pairOffset, 0}))
		}
		all = append(all, shape.at(point{centre.x, centre.y + r.y})...)
	}
	return all
}
