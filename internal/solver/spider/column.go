package spider

import "arachnid/internal/engine"

// A columnID names one arrangement of a column's cards. Each is stored and
// scored once, so a position is ten numbers and a move changes two of them.
type columnID uint32

// gap is the empty column.
const gap columnID = 0

// A column is a run of one suit that lies on a shorter column.
type column struct {
	below  columnID
	bared  columnID // what is left when the run goes: below, with its last card turned up
	last   engine.Card
	length uint8 // of the run
	down   bool  // the run is one face-down card
	shape
}

func (c *column) head() engine.Card { return c.last + engine.Card(c.length) - 1 }

// columns interns the columns that one pass meets.
type columns struct {
	all     []column
	index   []indexEntry // open addressing, at most half full
	weights *weights
}

type indexEntry struct {
	key uint32
	id  columnID
}

const (
	idBits     = 21
	firstIndex = 1 << 10
)

func (cs *columns) reset(w *weights) {
	cs.weights = w
	cs.all = append(cs.all[:0], column{})
	cs.index = zeroed(cs.index, firstIndex)
}

// load returns the id of an engine's column.
func (cs *columns) load(pile *engine.Pile) columnID {
	id := gap
	for i, card := range pile.Cards() {
		if c := &cs.all[id]; i > pile.Down() && c.last == card+1 {
			id = cs.intern(c.below, card, c.length+1, false)
		} else {
			id = cs.intern(id, card, 1, i < pile.Down())
		}
	}
	return id
}

// lift returns the column without the last count cards of its run.
func (cs *columns) lift(id columnID, count uint8) columnID {
	c := &cs.all[id]
	if count == c.length {
		return c.bared
	}
	return cs.intern(c.below, c.last+engine.Card(count), c.length-count, false)
}

// put returns the column with a run of count cards, ending in last, laid on it.
func (cs *columns) put(id columnID, last engine.Card, count uint8) columnID {
	c := &cs.all[id]
	if c.last == last+engine.Card(count) {
		id, count = c.below, count+c.length
	}
	id = cs.intern(id, last, count, false)
	if int(count) == engine.RunLength {
		return cs.all[id].bared
	}
	return id
}

func columnKey(below columnID, last engine.Card, length uint8, down bool) uint32 {
	if down {
		length = 0
	}
	return uint32(below)<<10 | uint32(length)<<6 | uint32(last)
}

func (cs *columns) slot(key uint32) *indexEntry {
	mask := uint32(len(cs.index) - 1)
	for i := uint32(uint64(key) * golden >> 40); ; i++ {
		if e := &cs.index[i&mask]; e.key == key || e.key == 0 {
			return e
		}
	}
}

func (cs *columns) intern(below columnID, last engine.Card, length uint8, down bool) columnID {
	if e := cs.slot(columnKey(below, last, length, down)); e.key != 0 {
		return e.id
	}
	return cs.add(column{below: below, bared: below, last: last, length: length, down: down})
}

func (cs *columns) add(c column) columnID {
	switch under := cs.all[c.below]; {
	case under.down:
		c.bared = cs.intern(under.below, under.last, 1, false)
	case int(under.length) == engine.RunLength: // only a diagram can cover a finished run
		c.bared = under.bared
	}
	c.shape = cs.weights.measure(&c, &cs.all[c.below])
	id := columnID(len(cs.all))
	cs.all = append(cs.all, c)
	first := id
	if 2*len(cs.all) > len(cs.index) {
		cs.index, first = zeroed(cs.index, 4*len(cs.index)), 1
	}
	for i := first; i <= id; i++ {
		c := &cs.all[i]
		key := columnKey(c.below, c.last, c.length, c.down)
		*cs.slot(key) = indexEntry{key, i}
	}
	return id
}
