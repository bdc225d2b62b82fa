// Package records works out a player's bests, counts and streaks from their
// games. It does no I/O, and the order in which games are given changes nothing.
package records

import (
	"cmp"
	"time"

	"arachnid/internal/engine"
)

// A Game is the outcome of one try at a deal.
type Game struct {
	ID      string
	Variant *engine.Variant
	Deal    engine.Deal

	StartedAt time.Time // its first move, or zero
	WonAt     time.Time // or zero
	Abandoned bool      // New deal left it unwon

	Time                time.Duration
	Moves, Undos, Hints int
	UndoneAlong         int  // automatic moves that were undone with the move before them
	Retry               bool // the player had tried its deal before
	Coached             bool
}

// Started reports whether the game has had a move.
func (g *Game) Started() bool { return !g.StartedAt.IsZero() }

// Won reports whether the game was won, with or without the coach.
func (g *Game) Won() bool { return !g.WonAt.IsZero() }

// Timed is false for a game that was imported without its time.
func (g *Game) Timed() bool { return g.Time > 0 }

// Clean reports whether the game is a win at the first try, with no undo, hint or coach.
func (g *Game) Clean() bool {
	return g.Won() && !g.Retry && !g.Coached && g.Undos == 0 && g.Hints == 0
}

// An order sorts wins. Of two that are equal, the earlier comes first.
type order func(a, b *Game) int

func byDate(a, b *Game) int {
	if c := a.WonAt.Compare(b.WonAt); c != 0 {
		return c
	}
	return cmp.Compare(a.ID, b.ID)
}

func byTime(a, b *Game) int {
	if a.Time != b.Time {
		return cmp.Compare(a.Time, b.Time)
	}
	return byDate(a, b)
}

func byMoves(a, b *Game) int {
	if a.Moves != b.Moves {
		return cmp.Compare(a.Moves, b.Moves)
	}
	return byDate(a, b)
}

// better returns the first of two wins in the order. Held may be nil.
func (o order) better(held, g *Game) *Game {
	if held == nil || o(g, held) < 0 {
		return g
	}
	return held
}
