package engine

import (
	"encoding/binary"
	"errors"
	"slices"
)

// A Game is a deal, a line of moves and a cursor. The moves before the cursor
// are on the table; those after it can be redone.
type Game struct {
	deal     Deal
	position Position
	line     []entry
	cursor   int
}

type entry struct {
	step  Step
	along bool // made by itself after the move before, and undone with it
}

// NewGame returns a game at the start of the deal.
func NewGame(v *Variant, d Deal) *Game { return NewGameFrom(v.Start(d), d) }

// NewGameFrom returns a game that starts at a copy of any position.
func NewGameFrom(p *Position, d Deal) *Game { return &Game{deal: d, position: *p} }

// Variant returns the game's rules.
func (g *Game) Variant() *Variant { return g.position.variant }

// Deal returns the game's deal number.
func (g *Game) Deal() Deal { return g.deal }

// Position returns the table at the cursor. Callers must not move cards on it.
func (g *Game) Position() *Position { return &g.position }

// Cursor returns the number of moves on the table.
func (g *Game) Cursor() int { return g.cursor }

// Len returns the length of the line, undone moves included.
func (g *Game) Len() int { return len(g.line) }

// Step returns the line's step at index i, from 0.
func (g *Game) Step(i int) Step { return g.line[i].step }

// Record returns the game as far as the cursor.
func (g *Game) Record() Record {
	moves := make([]Move, g.cursor)
	for i := range moves {
		moves[i] = g.line[i].step.Move
	}
	return Record{Variant: g.Variant(), Deal: g.deal, Moves: moves}
}

// Clone returns a copy that shares nothing with g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.line = slices.Clone(g.line)
	return &clone
}

// Play resolves and makes a move, and forgets the moves that were undone.
func (g *Game) Play(m Move) error { return g.play(m, false) }

// PlayAlong is Play for a move that follows by itself: it counts as a move, and
// is undone and redone with the one before it.
func (g *Game) PlayAlong(m Move) error { return g.play(m, g.cursor > 0) }

func (g *Game) play(m Move, along bool) error {
	m, err := g.position.Resolve(m)
	if err != nil {
		return err
	}
	step, err := g.position.Apply(m)
	if err != nil {
		return err
	}
	g.line = append(g.line[:g.cursor], entry{step, along})
	g.cursor++
	return nil
}

// Undo takes back the last move and those that came along with it. It reports
// whether there was one.
func (g *Game) Undo() bool {
	if g.cursor == 0 {
		return false
	}
	to := g.cursor - 1
	for to > 0 && g.line[to].along {
		to--
	}
	g.Seek(to)
	return true
}

// Redo makes again what Undo took back. It reports whether there was anything.
func (g *Game) Redo() bool {
	if g.cursor == len(g.line) {
		return false
	}
	to := g.cursor + 1
	for to < len(g.line) && g.line[to].along {
		to++
	}
	g.Seek(to)
	return true
}

// Seek puts the cursor anywhere on the line, or at its nearer end.
func (g *Game) Seek(cursor int) {
	for ; g.cursor > max(cursor, 0); g.cursor-- {
		g.position.Undo(g.line[g.cursor-1].step)
	}
	for ; g.cursor < min(cursor, len(g.line)); g.cursor++ {
		// The move was legal in this very position when it joined the line.
		_, _ = g.position.Apply(g.line[g.cursor].step.Move)
	}
}

// PackedMoveSize is the number of bytes that Pack takes for a move.
const PackedMoveSize = 2

const alongBit = 1 << 7

// Pack returns the whole line in its stored form. A move's first byte holds
// From and To, four bits each; the second holds Count, and in its top bit
// whether the move came along with the one before.
func (g *Game) Pack() []byte {
	packed := make([]byte, 0, PackedMoveSize*len(g.line))
	for _, e := range g.line {
		m := e.step.Move
		word := uint16(m.From)<<12 | uint16(m.To)<<8 | uint16(m.Count)
		if e.along {
			word |= alongBit
		}
		packed = binary.BigEndian.AppendUint16(packed, word)
	}
	return packed
}

// PackedMove returns the move at index i of a line that Pack wrote, and whether it came along with the one before.
func PackedMove(packed []byte, i int) (m Move, along bool) {
	places, count := packed[i*PackedMoveSize], packed[i*PackedMoveSize+1]
	return Move{From: Place(places >> 4), To: Place(places & 0x0F), Count: count &^ alongBit}, count&alongBit != 0
}

// Unpack replays a line that Pack wrote, and puts the cursor in it.
func Unpack(v *Variant, d Deal, packed []byte, cursor int) (*Game, error) {
	if len(packed)%PackedMoveSize != 0 || cursor < 0 || cursor > len(packed)/PackedMoveSize {
		return nil, errors.New("the stored moves are cut short")
	}
	g := NewGame(v, d)
	g.line = make([]entry, 0, len(packed)/PackedMoveSize)
	for i := range len(packed) / PackedMoveSize {
		m, along := PackedMove(packed, i)
		if err := g.play(m, along); err != nil {
			return nil, &IllegalMove{Number: g.cursor + 1, Move: m, Reason: err}
		}
	}
	g.Seek(cursor)
	return g, nil
}
