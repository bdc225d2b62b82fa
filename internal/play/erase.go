package play

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/records"
	"arachnid/internal/store"
)

// CountGames returns how many of the player's games have had a move: in a variant, or with nil in all.
func (s *Service) CountGames(ctx context.Context, v Visitor, variant *engine.Variant) (int, error) {
	return s.store.HistorySize(ctx, v.Player, records.Filter{Variant: variant})
}

// DeleteGame deletes one of the player's games, or returns ErrNoSuchGame.
func (s *Service) DeleteGame(ctx context.Context, v Visitor, gameID string) error {
	return s.withOwnPlayer(ctx, v, func(p *player) error {
		if _, err := s.gameByID(ctx, p, gameID); err != nil {
			return err
		}
		defer p.forget()
		return s.write(func(tx *store.Tx) error { return tx.DeleteGame(p.id, gameID) })
	})
}

// ResetRecords deletes the player's games of a variant, which its records are worked out from.
func (s *Service) ResetRecords(ctx context.Context, v Visitor, variant *engine.Variant) error {
	return s.withOwnPlayer(ctx, v, func(p *player) error {
		if err := s.write(func(tx *store.Tx) error {
			_, err := tx.AddChore(ctx, store.Chore{Kind: store.Reset, Source: p.id, Owner: p.id, Variant: variant.ID})
			return err
		}); err != nil {
			return err
		}
		return s.reload(ctx, p)
	})
}

// Erase deletes the player, with every game, setting, device and key.
func (s *Service) Erase(ctx context.Context, v Visitor) error {
	var chore store.Chore
	err := s.withOwnPlayer(ctx, v, func(p *player) error {
		defer p.forget()
		return s.write(func(tx *store.Tx) (err error) {
			if err := tx.DeleteAccess(p.id); err != nil {
				return err
			}
			chore, err = discardIfLost(ctx, tx, p.id)
			return err
		})
	})
	if err != nil {
		return err
	}
	return s.finish(chore)
}
