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
	"2": {34, []row{one(-26), one(26)}},
	"3": {28, []row{one(-35), one(0), one(35)}},
	"4": {28, []row{two(-32), two(32)}},
	"5": {28, []row{two(-32), one(0), two(32)}},
	"6": {28, []row{two(-35), two(0), two(35)}},
	"7": {23, []row{two(-36), one(-18), two(0), two(36)}},
	"8": {23, []row{two(-36), one(-18), two(0), one(18), two(36)}},
	"9": {23, []row{two(-39), two(-13), one(0), two(13), two(39)}},
	"T": {23, []row{two(-39), one(-26), two(-13), two(13), one(26), two(39)}},
}

// pip is a suit's sign of the given height, about the origin.
func pip(a art, suit string, size float64) path {
	const drawnSize = 20
	return a.outline("suit-"+suit).scale(size/drawnSize, size/drawnSize)
}

// pips is the body of a number card. Those below the middle hang upside down, as on a printed card.
func pips(a art, rank, suit string) path {
	const pairOffset = 25
	var all path
	for _, r := range layouts[rank].rows {
		shape := pip(a, suit, layouts[rank].size)
		if r.y > 0 {
			shape = shape.scale(-1, -1)
		}
		if r.pair {
			shape = slices.Concat(shape.at(point{-pairOffset, 0}), shape.at(point{pairOffset, 0}))
		}
		all = append(all, shape.at(point{bodyCentre.x, bodyCentre.y + r.y})...)
	}
	return all
}
