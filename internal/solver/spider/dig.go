package spider

import (
	"math/bits"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A digger proves positions lost near the end of the stock. It plays an easier
// game, in which descending cards move together whatever their suits, and so can
// be rearranged at will. All that is left of a position is how many layers each
// column has lost. If no way of digging frees a whole suit, the real game cannot
// finish a run either.
type digger struct {
	top    [engine.MaxColumns]*layer // nil for a gap
	layers []layer
	ledger ledger
	row    []engine.Card // still to be dealt
	dealt  [maxDigRow]struct{ card, covered layer }
	known  []uint64 // keys that are lost, and the complements of those that may not be
	steps  int      // left for the position in hand
	effort int      // since work was last called
}

const (
	maxDigRow   = 3    // a longer last row gives so many parents that little is proven
	maxDigSteps = 4000 // past that, a position has the benefit of the doubt
	knownSize   = 1 << 15
)

// reset forgets all keys. The memory is cleared when it is next needed.
func (d *digger) reset() { d.known, d.effort = d.known[:0], 0 }

// work returns what the digger has done since the last call, in a budget's units.
func (d *digger) work() int {
	const effortPerUnit = 8
	units := d.effort / effortPerUnit
	d.effort %= effortPerUnit
	return units
}

// hopeless reports whether the columns are proven lost, with only row left in the stock.
func (d *digger) hopeless(seats *seats, columns []column, row []engine.Card) bool {
	if len(d.known) == 0 {
		d.known = zeroed(d.known, knownSize)
	}
	key, free := d.load(seats, columns, row)
	d.steps = maxDigSteps
	d.effort += len(d.layers) / 4
	return len(d.layers) > 0 && !d.mayWin(key, free)
}

func (d *digger) load(seats *seats, columns []column, row []engine.Card) (key, free uint64) {
	if d.layers == nil {
		d.layers = make([]layer, 0, engine.MaxCards) // never outgrown, so pointers into it hold
	}
	d.layers, d.top = d.layers[:0], [engine.MaxColumns]*layer{}
	d.ledger, d.row = ledger{}, row
	var kings uint64 // a count for each suit, which tells the runs that have left
	for place, c := range columns {
		first := len(d.layers)
		d.layers = appendLayers(d.layers, seats, c)
		for i := len(d.layers) - 1; i >= first; i-- {
			l := &d.layers[i]
			d.ledger.heads[l.head.Rank()]++
			if l.head.Rank() == engine.King {
				kings += 1 << (8 * l.head.Suit())
			}
			if len(row) > 0 {
				// This search is the costly one. With covered loose cards counted as
				// free, positions that differ only in those cards' suits share it.
				free |= l.free &^ (1 << l.head)
				l.free &= 1 << l.head
			}
			if d.top[place] != nil {
				l.layOn(d.top[place])
			}
			d.top[place] = l
		}
		if l := d.top[place]; l == nil {
			d.ledger.gaps++
		} else {
			d.ledger.uncover(l, 1)
			key, free = key+l.key, free|l.free
		}
	}
	for _, card := range row {
		d.ledger.heads[card.Rank()]++
	}
	return key + search.Mix(^kings) + uint64(len(row)), free
}

// mayWin reports whether a whole suit may yet be freed, given the position's key and its free cards.
func (d *digger) mayWin(key, free uint64) bool {
	d.effort++
	known := &d.known[key%knownSize]
	if *known == key || *known == ^key {
		return *known != key
	}
	if d.steps--; d.steps < 0 || holdsSuit(free) || d.anyMove(key, free) {
		*known = ^key
		return true
	}
	*known = key
	return false
}

func (d *digger) anyMove(key, free uint64) bool {
	var places uint16
	for place, l := range &d.top {
		if l != nil && l.under != nil && d.ledger.hasPlace(l) {
			if d.ledger.hasPlenty(l) {
				return d.dig(key, free, place)
			}
			places |= 1 << place
		}
	}
	for ; places != 0; places &= places - 1 {
		if d.dig(key, free, bits.TrailingZeros16(places)) {
			return true
		}
	}
	return len(d.row) > 0 && d.deal(key, free)
}

func (d *digger) dig(key, free uint64, place int) bool {
	l := d.top[place]
	if key += l.under.key - l.key; d.known[key%knownSize] == key {
		return false
	}
	d.top[place] = l.under
	d.ledger.loosen(l, 1)
	d.ledger.uncover(l.under, 1)
	found := d.mayWin(key, free|1<<l.head|l.under.free)
	d.ledger.uncover(l.under, -1)
	d.ledger.loosen(l, -1)
	d.top[place] = l
	return found
}

// deal lays the row on the columns. Each card must be dug before what it
// covers, but takes no parent or floor away, so one arrangement stands for all.
func (d *digger) deal(key, free uint64) bool {
	top, ledger, row := d.top, d.ledger, d.row
	for place, card := range row {
		dealt := &d.dealt[place]
		if dealt.covered = (layer{}); top[place] != nil && top[place].under != nil {
			dealt.covered = *top[place]
		}
		dealt.covered.counted = true
		dealt.card = layer{under: &dealt.covered, key: search.Mix(dealt.covered.key + uint64(card)), head: card, last: card.Rank()}
		if card.Rank() == engine.King {
			free |= 1 << card
		}
		key += dealt.card.key - dealt.covered.key
		d.top[place] = &dealt.card
		d.ledger.uncover(&dealt.card, 1)
	}
	d.row = nil
	found := d.mayWin(key+golden, free)
	d.top, d.ledger, d.row = top, ledger, row
	return found
}
