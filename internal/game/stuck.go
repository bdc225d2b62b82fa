package game

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// Stuck says why the player has no way on.
type Stuck string

// The values of Stuck.
const (
	NotStuck     Stuck = ""
	NoMovesLeft  Stuck = "no_moves"
	NoUsefulMove Stuck = "no_useful_move"
)

func stuck(view *engine.View) Stuck {
	switch hint.Assess(view) {
	case hint.NoMovesLeft:
		return NoMovesLeft
	case hint.NoUsefulMove:
		return NoUsefulMove
	default:
		return NotStuck
	}
}
