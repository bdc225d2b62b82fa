package account

import (
	"context"
	"errors"

	"arachnid/internal/engine"
	"arachnid/internal/player"
	"arachnid/internal/store"
)

// DeleteGame deletes one of the player's games, or returns store.ErrNoSuchGame.
// A second request for the game just deleted, as from a double tap, is no error.
func (s *Service) DeleteGame(ctx context.Context, v player.Visitor, gameID string) error {
	return s.withSignedIn(ctx, v, func(p *player.Player) error {
		g, err := s.Store.Game(ctx, p.ID, gameID)
		if errors.Is(err, store.ErrNoSuchGame) && gameID == p.LastDeleted {
			return nil
		}
		if err != nil {
			return err
		}
		defer p.DropCache()
		p.LastDeleted = gameID
		return s.Store.Write(func(tx *store.Tx) error {
			if err := tx.WithdrawGame(p.ID, gameID); err != nil || !g.Won() || g.Coached {
				return err
			}
			return tx.ShortenKeptStreak(p.ID, g.Variant)
		})
	})
}

// ResetRecords deletes the player's games of a variant, which its records are worked out from.
func (s *Service) ResetRecords(ctx context.Context, v player.Visitor, variant *engine.Variant) error {
	return s.withSignedIn(ctx, v, func(p *player.Player) error {
		if err := s.Store.Write(func(tx *store.Tx) error {
			if err := tx.DeleteKeptStreak(p.ID, variant.ID); err != nil {
				return err
			}
			_, err := tx.AddJob(ctx, store.Job{Kind: store.Reset, Source: p.ID, Owner: p.ID, Variant: variant.ID})
			return err
		}); err != nil {
			return err
		}
		return s.finishJobs(ctx, p)
	})
}

// Erase deletes the player, with every game, setting, device and key.
func (s *Service) Erase(ctx context.Context, v player.Visitor) error {
	var job store.Job
	err := s.withSignedIn(ctx, v, func(p *player.Player) error {
		defer p.DropCache()
		return s.Store.Write(func(tx *store.Tx) (err error) {
			job, err = beginErasure(ctx, tx, p.ID)
			return err
		})
	})
	if err != nil {
		return err
	}
	return s.Jobs.Finish(job)
}

// beginErasure removes every way to a player, and adds the job that deletes them.
func beginErasure(ctx context.Context, tx *store.Tx, id int64) (store.Job, error) {
	if err := tx.DeleteAccess(id); err != nil {
		return store.Job{}, err
	}
	return eraseIfUnreachable(ctx, tx, id)
}
