package play

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/records"
)

// A Replay is a stored game that can be looked at move by move. It ends where
// the game stands, so moves that were undone are no part of it.
type Replay struct {
	records.Game
	Rev  string // it changes when the game goes on
	line *engine.Game
}

// Replay returns one of the player's games, or ErrNoSuchGame. It stores nothing.
func (s *Service) Replay(ctx context.Context, v Visitor, gameID string) (replay *Replay, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		g, err := s.gameByID(ctx, p, gameID)
		if err == nil {
			replay = &Replay{Game: s.outcome(g.line.Variant(), g.row), Rev: g.row.Rev, line: g.line.Clone()}
		}
		return err
	})
	return replay, err
}

// After returns what the player saw after that many moves, and the last of
// them, which is nil at the start. Past the end it gives the end.
func (r *Replay) After(moves int) (view *engine.View, last *engine.Step) {
	r.line.Seek(min(moves, r.Moves))
	if at := r.line.Cursor(); at > 0 {
		last = new(r.line.Step(at - 1))
	}
	return r.line.Position().View(), last
}

// Record returns the whole game in the form that can be written down.
func (r *Replay) Record() engine.Record {
	r.line.Seek(r.Moves)
	return r.line.Record()
}
