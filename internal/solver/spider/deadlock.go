package spider

import (
	"math/bits"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A deadlockTest proves positions lost near the end of the stock, fast enough to
// run at every move. It plays a relaxed game in which descending cards move
// together whatever their suits, so a position is only how many layers each
// column has lost. If no order of moving layers frees a whole suit, the real
// game cannot finish a run either.
type deadlockTest struct {
	top         [engine.MaxColumns]*layer // nil for a gap
	layers      []layer
	balance     balance
	row         []engine.Card // still to be dealt
	dealt       [maxTestedRow]struct{ card, covered layer }
	known       []uint64 // keys that are lost, and the complements of those that may not be
	own, shared []uint64 // known is one of these: shared, if set, outlasts a reset
	steps       int      // left for the current position
	effort      int      // since work was last called
}

const (
	maxTestedRow = 3    // a longer last row gives so many parents that little is proven
	maxTestSteps = 4000 // after that many, the position is not called lost
	knownSize    = 1 << 15
)

// reset forgets its own keys. The memory is cleared when it is next needed.
func (d *deadlockTest) reset() { d.known, d.effort = d.shared, 0 }

// work returns what the test has done since the last call, in a budget's units.
func (d *deadlockTest) work() int {
	const effortPerUnit = 8
	units := d.effort / effortPerUnit
	d.effort %= effortPerUnit
	return units
}

// deadlocked reports whether the columns are proven lost, with only row left in the stock.
func (d *deadlockTest) deadlocked(bases *bases, columns []column, row []engine.Card) bool {
	if len(d.known) == 0 {
		d.own = zeroed(d.own, knownSize)
		d.known = d.own
	}
	key, free := d.load(bases, columns, row)
	d.steps = maxTestSteps
	d.effort += len(d.layers) / 4
	return len(d.layers) > 0 && !d.mayWin(key, free)
}

func (d *deadlockTest) load(bases *bases, columns []column, row []engine.Card) (key, free uint64) {
	if d.layers == nil {
		d.layers = make([]layer, 0, engine.MaxCards) // it never grows, so pointers into it stay valid
	}
	d.layers, d.top = d.layers[:0], [engine.MaxColumns]*layer{}
	d.balance, d.row = balance{}, row
	var kings uint64 // a count for each suit, which shows the runs that have left
	for place, c := range columns {
		first := len(d.layers)
		d.layers = appendLayers(d.layers, bases, c)
		for i := len(d.layers) - 1; i >= first; i-- {
			l := &d.layers[i]
			d.balance.heads[l.head.Rank()]++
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
			d.balance.gaps++
		} else {
			d.balance.uncover(l, 1)
			key, free = key+l.key, free|l.free
		}
	}
	for _, card := range row {
		d.balance.heads[card.Rank()]++
	}
	return key + search.Mix(^kings) + uint64(len(row)), free
}

func (d *deadlockTest) slot(key uint64) *uint64 { return &d.known[key&uint64(len(d.known)-1)] }

// mayWin reports whether a whole suit may yet be freed, given the position's key and its free cards.
func (d *deadlockTest) mayWin(key, free uint64) bool {
	d.effort++
	known := d.slot(key)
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

func (d *deadlockTest) anyMove(key, free uint64) bool {
	var places uint16
	for place, l := range &d.top {
		if l != nil && l.under != nil && d.balance.hasPlace(l) {
			if d.balance.hasPlenty(l) {
				return d.moveLayer(key, free, place)
			}
			places |= 1 << place
		}
	}
	for ; places != 0; places &= places - 1 {
		if d.moveLayer(key, free, bits.TrailingZeros16(places)) {
			return true
		}
	}
	return len(d.row) > 0 && d.deal(key, free)
}

func (d *deadlockTest) moveLayer(key, free uint64, place int) bool {
	l := d.top[place]
	if key += l.under.key - l.key; *d.slot(key) == key {
		return false
	}
	d.top[place] = l.under
	d.balance.loosen(l, 1)
	d.balance.uncover(l.under, 1)
	found := d.mayWin(key, free|1<<l.head|l.under.free)
	d.balance.uncover(l.under, -1)
	d.balance.loosen(l, -1)
	d.top[place] = l
	return found
}

// deal lays the row on the columns. Each card must move before what it
// covers, but takes no parent or floor away, so one arrangement stands for all.
func (d *deadlockTest) deal(key, free uint64) bool {
	top, balance, row := d.top, d.balance, d.row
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
		d.balance.uncover(&dealt.card, 1)
	}
	d.row = nil
	found := d.mayWin(key+golden, free)
	d.top, d.balance, d.row = top, balance, row
	return found
}
