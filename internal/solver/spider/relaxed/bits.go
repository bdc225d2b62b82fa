package relaxed

import (
	"encoding/binary"

	"arachnid/internal/engine"
)

// A mask is a set of the cards of one rank, of which there are at most eight.
type mask = uint8

// A cardSet has a mask for each rank. The entries past King stay empty.
type cardSet [16]mask

// A card is one card of the deck. Two copies of a card have different bits.
type card struct {
	rank engine.Rank
	bit  mask
}

func (s *cardSet) add(c card) { s[c.rank] |= c.bit }

func (s *cardSet) addAll(other *cardSet) {
	le := binary.LittleEndian
	le.PutUint64(s[:], le.Uint64(s[:])|le.Uint64(other[:]))
	le.PutUint64(s[8:], le.Uint64(s[8:])|le.Uint64(other[8:]))
}

// links is an 8 by 8 bit matrix: byte i holds the parents of card i of a rank.
type links uint64

const everyByte = 0x0101010101010101

// allLinks links each of the children to each of the parents.
func allLinks(children, parents mask) links { return spread[children] * links(parents) }

// spread has a 1 in byte i for each bit i.
var spread = func() (table [256]links) {
	for m := range table {
		for i := range 8 {
			table[m] |= links(m>>i&1) << (8 * i)
		}
	}
	return table
}()

// parentsOf returns the cards on which any of the children may lie.
func (l links) parentsOf(children mask) mask {
	l &= allLinks(children, 0xFF)
	l |= l >> 32
	l |= l >> 16
	return mask(l | l>>8)
}

// childrenOf returns the cards that may lie on any of the parents.
func (l links) childrenOf(parents mask) mask {
	l &= everyByte * links(parents)
	l |= l >> 4
	l |= l >> 2
	l |= l >> 1
	return mask(l & everyByte * 0x0102040810204080 >> 56) // gathers each byte's lowest bit
}

// rankCounts has four bits for each rank.
type rankCounts uint64

func one(r engine.Rank) rankCounts { return 1 << (r & 15 * 4) }

func (c rankCounts) of(r engine.Rank) int   { return int(c >> (r & 15 * 4) & 15) }
func (c rankCounts) has(r engine.Rank) bool { return c.of(r) != 0 }
