package spider

import "arachnid/internal/engine"

// A column is a whole column in one word: the run of one suit that ends it (its
// last card and length) and the number of the base that the run lies on. Equal
// words hold equal cards, and joining or splitting a run is arithmetic.
type column uint32

const (
	gap column = 0

	lengthShift = 6
	baseShift   = 10
)

func newColumn(base uint32, last engine.Card, length uint8) column {
	return column(base<<baseShift | uint32(length)<<lengthShift | uint32(last))
}

func (c column) last() engine.Card { return engine.Card(c & (1<<lengthShift - 1)) }
func (c column) length() uint8     { return uint8(c>>lengthShift) & 15 }
func (c column) base() uint32      { return uint32(c >> baseShift) }
func (c column) rank() uint8       { return uint8(c & 15) }

// headRank is the rank of the run's first card. For a gap it is 15, which nothing takes.
func (c column) headRank() uint8 { return uint8(c+c>>lengthShift-1) & 15 }

// longer adds the next count cards of the run's suit, and shorter takes them away.
func (c column) longer(count uint8) column  { return c + column(count)*(1<<lengthShift-1) }
func (c column) shorter(count uint8) column { return c - column(count)*(1<<lengthShift-1) }

func (c column) finished() bool { return int(c.length()) == engine.RunLength }

// cards has a bit for each card of the run.
func (c column) cards() uint64 { return (1<<c.length() - 1) << c.last() }
