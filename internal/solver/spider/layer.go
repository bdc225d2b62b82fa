package spider

import (
	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A layer is a stretch of a column that descends in any suits. Its first card,
// the head, is fixed until the layer moves. Its other cards, and all that lie on a floor, are loose.
type layer struct {
	under   *layer // nil on the floor
	key     uint64 // a hash of the head and all that it covers; 0 on the floor
	free    uint64 // a bit for each loose card, and for a King, which need not move to finish a run
	head    engine.Card
	last    engine.Rank
	counted bool // a dealt card lies on it, but the balance still counts it
}

// appendLayers appends a column's layers from its uncovered end, not yet linked.
func appendLayers(layers []layer, bases *bases, c column) []layer {
	for c != gap {
		l := layer{last: c.last().Rank()}
		for more := true; more; {
			l.free |= c.cards()
			l.head = c.last() + engine.Card(c.length()) - 1
			c, more = bases.of(c).uncovered, bases.of(c).steps > 0
		}
		if c != gap && l.head.Rank() != engine.King {
			l.free &^= 1 << l.head
		}
		layers = append(layers, l)
	}
	return layers
}

func (l *layer) layOn(under *layer) {
	l.under = under
	l.key = search.Mix(search.Mix(under.key+under.free) + uint64(under.head)<<16 + uint64(under.last)<<8 + uint64(l.head))
}

// A balance counts the loose cards against the places for them.
type balance struct {
	// For each rank, the loose cards less the uncovered cards of the next rank.
	// Each card of a surplus has no parent, and so takes up a floor.
	surplus [16]int32
	heads   [16]int32 // for each rank, those that are not loose yet
	gaps    int32     // floors that no surplus takes up
}

func (b *balance) add(rank engine.Rank, n int32) {
	if rank != 0 { // nothing needs an Ace
		surplus := &b.surplus[rank&15]
		b.gaps += max(0, *surplus) - max(0, *surplus+n)
		*surplus += n
	}
}

// loosen counts a layer's head as loose (n is 1), or undoes that (n is -1).
func (b *balance) loosen(l *layer, n int32) {
	b.add(l.head.Rank(), n)
	b.heads[l.head.Rank()] -= n
}

// uncover counts a layer as uncovered, with n as for loosen.
func (b *balance) uncover(l *layer, n int32) {
	if l.counted {
		return
	}
	b.add(l.last-1, -n)
	if l.under == nil {
		b.loosen(l, n)
		b.gaps += n
	}
}

// hasPlace reports whether a layer's head has somewhere to go.
func (b *balance) hasPlace(l *layer) bool { return b.gaps > 0 || b.surplus[l.head.Rank()] < 0 }

// hasPlenty reports whether its rank has parents for all, so that moving it takes nothing from another.
func (b *balance) hasPlenty(l *layer) bool {
	return b.surplus[l.head.Rank()]+b.heads[l.head.Rank()] <= 0
}

// holdsSuit reports whether a set of cards has one suit's thirteen: adding an Ace then carries past the King.
func holdsSuit(cards uint64) bool {
	const everySuit = 1 | 1<<16 | 1<<32 | 1<<48
	return (cards+everySuit<<engine.Ace)&(everySuit<<(engine.King+1)) != 0
}
