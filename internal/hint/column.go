package hint

import "arachnid/internal/engine"

// A columnID names a column's cards within one search. Equal columns have equal ids.
type columnID int32

// gap is the empty column. The column of n face-down cards alone has the id n.
const gap columnID = 0

// A column is its last card and the column under that. A search meets the same
// few columns again and again, so each is built and judged once.
type column struct {
	key           uint64
	faces         uint64   // a bit for each face-up card
	under         columnID // without the last card
	over, sibling columnID // the list of columns with one more card; gap ends it
	order         int32    // the worth of how each card lies on the one before
	mess          int32    // the work of taking the face-up cards off
	worth         int32
	card          engine.Card
	size, down    uint8
	run           uint8 // cards in the run at the end
}

// A columnSet holds every column that a search has met.
type columnSet struct {
	variant *engine.Variant
	weights *weights
	all     []column
}

func (s *columnSet) reset(v *engine.View) {
	s.variant, s.weights, s.all = v.Variant(), weightsFor(v.Variant()), s.all[:0]
	deepest := 0
	for i := range v.Columns() {
		deepest = max(deepest, v.Column(i).Down())
	}
	for n := range uint8(deepest + 1) {
		s.all = append(s.all, column{key: scramble(uint64(n)), card: engine.Unknown, size: n, down: n})
	}
}

// add returns the column that has card on top of under.
func (s *columnSet) add(under columnID, card engine.Card) columnID {
	u := &s.all[under]
	for id := u.over; id != gap; id = s.all[id].sibling {
		if s.all[id].card == card {
			return id
		}
	}
	c := column{
		key: scramble(u.key + uint64(card)), faces: u.faces | 1<<card,
		under: under, sibling: u.over, card: card, size: u.size + 1, down: u.down, run: 1,
	}
	if joins(s.variant, card, u.card) {
		c.run += u.run
	}
	s.weights.judge(s.variant, &c, u)
	id := columnID(len(s.all))
	u.over = id
	s.all = append(s.all, c)
	return id
}

// settle lets finished runs leave a column and turns its last card up, as the engine does.
func (s *columnSet) settle(id columnID, t *table) columnID {
	for int(s.all[id].run) == engine.RunLength && s.variant.Exit == engine.Runs {
		for range engine.RunLength {
			id = s.all[id].under
		}
		t.runs++
	}
	if c := &s.all[id]; id != gap && c.size == c.down {
		t.turned++
		return s.add(id-1, engine.Unknown)
	}
	return id
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
