package game

import (
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/records"
)

// Bests are a player's best time and fewest moves. They are 0 before a first win.
type Bests struct {
	Time  time.Duration
	Moves int
}

// A Win is a won game beside the bests that stood before it.
type Win struct {
	Before                Bests
	BestTime, FewestMoves bool // it beat that best, or set the first
	Coached               bool // it sets no best and has no rank
	Clean                 bool // a first try at its deal, with no undo, hint or coach
	OfferKey              bool // it is the player's only win, and they have no recovery key
	Rank, Of              int  // by time, among the deals that the player has won
}

// Win compares a won game with the bests that stood before it. It leaves OfferKey and the rank to the caller.
func (g *Game) Win(before Bests) *Win {
	result := g.Result(g.Rules(), g.WonAt)
	w := &Win{Before: before, Coached: g.Coached, Clean: result.Clean()}
	if !g.Coached {
		w.FewestMoves = before.Moves == 0 || g.Cursor < before.Moves
		w.BestTime = result.Timed() && (before.Time == 0 || result.Time < before.Time)
	}
	return w
}

// Result returns the game as the records see it, with the time that its table would show now.
func (s *State) Result(variant *engine.Variant, now Moment) records.Game {
	return records.Game{
		ID: s.UID, Variant: variant, Deal: s.Deal,
		StartedAt: s.StartedAt.Time(), WonAt: s.WonAt.Time(), Abandoned: !s.Won() && s.AbandonedAt != 0,
		Time: s.Clock(now).Elapsed, Moves: s.Cursor, Undos: s.Undos, UndoneAlong: s.UndoneAlong, Hints: s.Hints,
		Retry: s.Retry, Coached: s.Coached,
	}
}
