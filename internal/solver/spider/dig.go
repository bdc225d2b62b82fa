package spider

import "arachnid/internal/engine"

// A layer is a stretch of a column that descends in any suits. A face-down card is one by itself.
type layer struct {
	cards      uint64 // a bit for each
	key        uint64 // tells what lies beneath; 0 on the floor
	head, last uint8  // ranks
}

// A digger proves positions lost once the stock is gone. It plays an easier
// game, in which any descending cards move together and so can be rearranged at
// will. All that is left of a position is how many layers each column has lost.
// If no way of digging lays a whole suit open, no run can be finished in the
// real game either.
type digger struct {
	layers [engine.MaxColumns][]layer // from the uncovered end
	depth  [engine.MaxColumns]uint8
	// For each rank, the loose cards less the open cards of the next rank. Each card of a surplus needs a floor.
	surplus [16]int8
	lost    hashSet
	steps   int // for the position in hand
	effort  int // since work was last called
}

const (
	maxDigSteps = 2000    // for one position; past that, it is given the benefit of the doubt
	maxLost     = 1 << 18 // remembered at once

	everySuit = 1 | 1<<16 | 1<<32 | 1<<48 // a bit for each suit's rank 0
)

// work returns what the digger has done since the last call, in a budget's units.
func (d *digger) work() int {
	const stepsPerUnit = 8
	units := d.effort / stepsPerUnit
	d.effort %= stepsPerUnit
	return units
}

// hopeless reports whether the table is proven lost.
func (d *digger) hopeless(seats *seats, columns []column) bool {
	d.depth, d.surplus, d.steps = [engine.MaxColumns]uint8{}, [16]int8{}, 0
	if d.lost.size > maxLost {
		d.lost.reset(0)
	}
	var open, key, kings uint64
	floors := 0
	d.effort += len(columns)
	for i := range d.layers {
		d.layers[i] = d.layers[i][:0]
	}
	for i, c := range columns {
		for c != gap {
			l := layer{last: c.rank()}
			for more := true; more; {
				under := seats.of(c)
				l.cards |= c.cards()
				l.head, l.key = c.headRank(), mix(uint64(c.seat()))
				if l.head == uint8(engine.King) {
					kings += 1 << ((c.last() >> 4) * 8)
				}
				c, more = under.bared, under.steps > 0
			}
			if c == gap {
				l.key = 0
			}
			d.layers[i] = append(d.layers[i], l)
		}
		if len(d.layers[i]) == 0 {
			floors++
			continue
		}
		l := &d.layers[i][0]
		open, key = open|l.cards, key+l.key
		floors += d.reveal(l, 1)
	}
	// The Kings tell which runs are still to be finished, and the layers which of their cards are covered.
	return open != 0 && !d.dig(open, key+mix(^kings), floors)
}

// reveal counts a layer as open (by 1) or covered again (by -1). It returns 1 for a layer on the floor.
func (d *digger) reveal(l *layer, by int8) int {
	d.surplus[(l.last-1)&15] -= by
	if l.key != 0 {
		return 0
	}
	d.surplus[l.head&15] += by
	return 1
}

// dig reports whether a whole suit may yet be laid open.
func (d *digger) dig(open, key uint64, floors int) bool {
	// Adding an Ace to a whole suit carries past its King.
	if (open+2*everySuit)&(everySuit<<(engine.King+1)) != 0 {
		return true
	}
	if d.lost.has(key) {
		return false
	}
	d.effort++
	if d.steps++; d.steps > maxDigSteps {
		return true
	}
	spare := floors
	for _, n := range d.surplus[1:] {
		spare -= int(max(0, n))
	}
	for i, layers := range &d.layers {
		at := int(d.depth[i])
		if at+1 >= len(layers) {
			continue
		}
		top, next := &layers[at], &layers[at+1]
		if spare == 0 && d.surplus[top.head&15] >= 0 {
			continue
		}
		d.depth[i]++
		d.surplus[top.head&15]++
		found := d.dig(open|next.cards, key-top.key+next.key, floors+d.reveal(next, 1))
		d.reveal(next, -1)
		d.surplus[top.head&15]--
		d.depth[i]--
		if found {
			return true
		}
	}
	d.lost.add(key)
	return false
}
