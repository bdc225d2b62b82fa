package relaxed

import (
	"encoding/binary"
	"math/bits"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A key is the part of a state that is known exactly.
//
// Its counts are those of the position with the most gaps. A real position may
// have parked cards, each of which takes a gap and leaves one more parent bare.
type key struct {
	ends, floors rankCounts                 // the ranks that end a column, and that lie on a floor
	covered      [maxDeals]rankCounts       // by deal, the ends that its cards still cover
	layers       [engine.MaxColumns]uint8   // the index of each column's top layer
	dealt        [engine.MaxColumns]dealSet // the deals whose card in that column is still a head
	finished     [4]uint8                   // runs, by suit
	gaps, deals  uint8
}

// A dealSet has a bit for each deal.
type dealSet uint8

func (d dealSet) last() int { return bits.Len8(uint8(d)) - 1 }

// A state stands for a set of positions. Each field but the key says what may
// be so in one of them, and so it is always sound to add to it.
type state struct {
	key
	links       [engine.King + 1]links // by the child's rank, which card may lie on which
	open        cardSet                // no head lies above it
	bare        cardSet                // it ends a column
	onFloor     cardSet                // it is one of those that key.floors counts
	parked      cardSet                // it lies on a floor that key.gaps counts
	coveredBare [maxDeals]cardSet      // it was bare at that deal
	floorsMoved bool                   // a floor may hold another card than at the start
}

// merge adds the positions of a state with the same key.
func (s *state) merge(other *state) {
	for r := range s.links {
		s.links[r] |= other.links[r]
	}
	s.open.addAll(&other.open)
	s.bare.addAll(&other.bare)
	s.onFloor.addAll(&other.onFloor)
	s.parked.addAll(&other.parked)
	for deal := range s.deals {
		s.coveredBare[deal].addAll(&other.coveredBare[deal])
	}
	s.floorsMoved = s.floorsMoved || other.floorsMoved
}

func (k *key) hash() uint64 {
	const odd = 0x9E3779B97F4A7C15
	hash := search.Mix(uint64(k.ends)*odd + uint64(k.floors))
	for _, covered := range k.covered[:k.deals] {
		hash = search.Mix(hash + uint64(covered))
	}
	for i, top := range k.layers {
		hash = hash*odd + uint64(top)<<8 + uint64(k.dealt[i])
	}
	return search.Mix(hash*odd + uint64(binary.LittleEndian.Uint32(k.finished[:]))<<8 + uint64(k.deals))
}
