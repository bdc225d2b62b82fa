package spider

import "arachnid/internal/engine"

// A digger proves positions lost once the stock is gone. It plays an easier
// game, in which descending cards move together whatever their suits, and so can
// be rearranged at will. All that is left of a position is how many layers each
// column has lost. If no way of digging frees a whole suit, the real game cannot
// finish a run either.
type digger struct {
	top    [engine.MaxColumns]*layer
	layers []layer
	// For each rank, the loose cards less the uncovered cards of the next rank.
	// Each card of a surplus has no parent, and so takes up a floor.
	surplus [16]int8

	known  []uint64 // keys that are lost, and the complements of those that may not be
	steps  int      // left for the position in hand
	effort int      // steps since work was last called
}

// A layer is a stretch of a column that descends in any suits. Its first card
// stays until the layer is dug; the others, and all on a floor, are loose.
type layer struct {
	under      *layer // nil on the floor
	key        uint64 // tells the first card and all beneath it; 0 on the floor
	free       uint64 // a bit for each loose card, and for a King, which need not move
	first      uint64 // the first card's bit
	head, last uint8  // ranks
}

// A digging is the part of the easier game's position that is passed down.
type digging struct {
	key    uint64
	free   uint64
	floors int // columns with nothing left to dig
}

const (
	maxDigSteps = 10_000 // past that, a position has the benefit of the doubt
	knownSize   = 1 << 14
	everySuit   = 1 | 1<<16 | 1<<32 | 1<<48 // a bit for each suit's rank 0
)

// reset forgets all keys, which mean nothing with other seats. The memory is cleared when next needed.
func (d *digger) reset() { d.known, d.effort = d.known[:0], 0 }

// work returns what the digger has done since the last call, in a budget's units.
func (d *digger) work() int {
	const stepsPerUnit = 20
	units := d.effort / stepsPerUnit
	d.effort %= stepsPerUnit
	return units
}

// hopeless reports whether the columns are proven lost.
func (d *digger) hopeless(seats *seats, columns []column) bool {
	if len(d.known) == 0 {
		d.known = zeroed(d.known, knownSize)
	}
	at := d.load(seats, columns)
	if len(d.layers) == 0 {
		return false
	}
	d.steps = maxDigSteps
	d.effort += len(d.layers) / 2
	if d.dig(at) {
		d.known[at.key%knownSize] = ^at.key
		return false
	}
	return true
}

func (d *digger) load(seats *seats, columns []column) (at digging) {
	if d.layers == nil {
		d.layers = make([]layer, 0, engine.MaxCards) // never outgrown, so pointers into it hold
	}
	d.layers, d.surplus, d.top = d.layers[:0], [16]int8{}, [engine.MaxColumns]*layer{}
	var kings uint64 // a count for each suit, which tells the runs that have left
	for i, c := range columns {
		if c == gap {
			at.floors++
			continue
		}
		for link := &d.top[i]; c != gap; {
			d.layers = append(d.layers, layer{last: c.rank()})
			l, seat := &d.layers[len(d.layers)-1], uint32(0)
			for more := true; more; {
				l.free |= c.cards()
				l.head, l.first, seat = c.headRank(), 1<<(uint8(c.last())+c.length()-1), c.seat()
				c, more = seats.of(c).bared, seats.of(c).steps > 0
			}
			if l.head == uint8(engine.King) {
				kings += l.first >> engine.King
			} else if c != gap {
				l.free &^= l.first
			}
			if c != gap {
				l.key = mix(uint64(seat))
			}
			*link, link = l, &l.under
		}
		at = d.uncover(at, d.top[i])
	}
	at.key += mix(^kings)
	return at
}

func (d *digger) uncover(at digging, l *layer) digging {
	d.surplus[(l.last-1)&15]--
	if l.under == nil {
		d.surplus[l.head&15]++
		at.floors++
	}
	at.key += l.key
	at.free |= l.free
	return at
}

// spare returns how many floors can be left empty. Below 0, the cards do not fit.
func (d *digger) spare(at digging) int {
	for _, n := range d.surplus[engine.Ace : engine.King+1] {
		at.floors -= int(max(0, n))
	}
	return at.floors
}

// dig reports whether a whole suit may yet be freed.
func (d *digger) dig(at digging) bool {
	// Adding an Ace to a whole suit carries past its King.
	if (at.free+everySuit<<engine.Ace)&(everySuit<<(engine.King+1)) != 0 {
		return true
	}
	d.effort++
	known := &d.known[at.key%knownSize]
	if *known == at.key || *known == ^at.key {
		return *known != at.key
	}
	if d.steps--; d.steps < 0 {
		return true
	}
	spare, surplus := d.spare(at), d.surplus
	for i, l := range &d.top {
		if l == nil || l.under == nil || spare == 0 && surplus[l.head&15] >= 0 {
			continue
		}
		d.surplus[l.head&15]++
		d.top[i] = l.under
		found := d.dig(d.uncover(digging{at.key - l.key, at.free | l.first, at.floors}, l.under))
		if d.top[i], d.surplus = l, surplus; found {
			return true
		}
	}
	*known = at.key
	return false
}
