package play

import (
	"bytes"
	"context"
	"errors"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

func sameDeal(a, b *store.Game) bool { return a.Variant == b.Variant && a.Deal == b.Deal }

// supersedes reports whether a copy of a game should replace the one that is
// kept: a won one stands, else the later.
func supersedes(other, kept *store.Game) bool {
	switch {
	case kept.WonAt != 0 || other.WonAt != 0:
		return kept.WonAt == 0
	// Merely looking at an old copy renews its date, so the moves are asked first.
	case continues(other, kept):
		return true
	case continues(kept, other):
		return false
	}
	return other.UpdatedAt > kept.UpdatedAt
}

// continues reports whether a is b with more moves made. Only an undo shortens
// a line, so with no more undos b cannot have come from a.
func continues(a, b *store.Game) bool {
	return len(a.Line) > len(b.Line) && bytes.HasPrefix(a.Line, b.Line) && a.Undos >= b.Undos
}

// leadsTo reports whether nothing is lost by keeping only the later of two copies.
func leadsTo(earlier, later *store.Game) bool {
	onTable := earlier.Line[:earlier.Cursor*engine.PackedMoveSize]
	return bytes.HasPrefix(later.Line, onTable) && (earlier.WonAt == 0 || earlier.ElapsedMS == later.ElapsedMS)
}

// handOver gives some of a chore's games to its owner, and returns how many.
func handOver(ctx context.Context, tx *store.Tx, chore store.Chore) (int, error) {
	games, err := tx.FirstGames(ctx, chore.Source, gamesPerWrite)
	if err != nil {
		return 0, err
	}
	for i := range games {
		if err := handOverGame(ctx, tx, chore, &games[i]); err != nil {
			return 0, err
		}
	}
	return len(games), nil
}

func handOverGame(ctx context.Context, tx *store.Tx, chore store.Chore, g *store.Game) error {
	own, err := tx.Game(ctx, chore.Owner, g.UID)
	if errors.Is(err, store.ErrNotFound) {
		return tx.GiveGame(g.ID, chore.Owner, g.UID)
	}
	if err != nil {
		return err
	}
	stands, falls := &own, g
	if supersedes(g, &own) {
		stands, falls = g, &own
	}
	switch {
	case !sameDeal(g, &own), chore.Kind == store.Merge && !leadsTo(falls, stands):
		return tx.GiveGame(g.ID, chore.Owner, NewGameID())
	case falls == g:
		return tx.DeleteGame(g.Player, g.UID)
	}
	if err := tx.DeleteGame(own.Player, own.UID); err != nil {
		return err
	}
	return tx.GiveGame(g.ID, chore.Owner, g.UID)
}
