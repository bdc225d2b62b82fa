package klondike

import (
	"math/bits"

	"arachnid/internal/engine"
)

// A card is a bit's number in a set. Each rank has four, from the Aces up. The
// two of one colour, twins, are neighbours, and the colours change places from
// rank to rank, so that the cards that a card lands on lie just four bits higher.
type card uint8

type set uint64

const (
	aces       set = 0xF
	kings          = aces << (4 * (engine.King - 1))
	firstTwins set = 0x5555_5555_5555_5555
	firstPairs set = 0x3333_3333_3333_3333
)

func cardOf(c engine.Card) card {
	rank := card(c.Rank() - 1)
	slot := [...]card{engine.Clubs: 0, engine.Spades: 1, engine.Diamonds: 2, engine.Hearts: 3}[c.Suit()]
	return 4*rank + (slot ^ rank&1<<1)
}

func (c card) face() engine.Card {
	suit := [...]engine.Suit{engine.Clubs, engine.Spades, engine.Diamonds, engine.Hearts}[c&3^c>>2&1<<1]
	return engine.NewCard(engine.Rank(c/4+1), suit)
}

func (c card) only() set { return 1 << (c % 64) }

// andAbove returns the card and the higher ones of its suit.
func (c card) andAbove() set {
	const clubs set = 0x1_4141_4141_4141
	const diamonds set = 0x4_1414_1414_1414
	if c&2 == 0 {
		return clubs << (c &^ 2)
	}
	return diamonds << (c &^ 2)
}

func (s set) has(c card) bool { return s&c.only() != 0 }
func (s set) len() int        { return bits.OnesCount64(uint64(s)) }
func (s set) lowest() card    { return card(bits.TrailingZeros64(uint64(s))) }
func (s set) highest() card   { return card(bits.Len64(uint64(s)) - 1) }

func (s set) all(yield func(card) bool) {
	for s != 0 && yield(s.lowest()) {
		s &= s - 1
	}
}

// twins replaces each card by the other of its rank and colour.
func (s set) twins() set { return s&firstTwins<<1 | s>>1&firstTwins }

// either returns the cards and their twins.
func (s set) either() set { return s | s.twins() }

// both returns the cards whose twins are in the set too.
func (s set) both() set { return s & s.twins() }

// next replaces each card by the next higher of its suit.
func (s set) next() set { return (s&firstPairs<<2 | s>>2&firstPairs) << 4 }
