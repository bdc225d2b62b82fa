package game

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// Stuck says why the player can make no progress. Its words are the catalogue's table.VALUE.
type Stuck string

// The values of Stuck.
const (
	NotStuck     Stuck = ""
	NoMovesLeft  Stuck = "no_moves"       // no move is legal
	DeadEnd      Stuck = "dead_end"       // moves are legal, but no series of them makes progress
	NoUsefulMove Stuck = "no_useful_move" // the search for progress reached its limit
)

// Lost reports whether the game certainly cannot be won from here.
func (s Stuck) Lost() bool { return s == NoMovesLeft || s == DeadEnd }

func stuck(view *engine.View) Stuck {
	switch outlook := hint.Assess(view); {
	case outlook == hint.Open:
		return NotStuck
	case outlook == hint.NoUsefulMove:
		return NoUsefulMove
	case len(view.Legal()) > 0:
		return DeadEnd
	}
	return NoMovesLeft
}
