package play

import (
	"context"
	"errors"
	"time"

	"arachnid/internal/store"
)

const tidyEvery = 10 * time.Minute

// Tidy deletes expired link codes, and finishes the chores that a crash or a
// full disk cut short. The service calls it by itself.
func (s *Service) Tidy(ctx context.Context) error {
	now := s.now()
	expired, err := s.store.HasExpiredCodes(ctx, now)
	if expired {
		err = s.write(func(tx *store.Tx) error { return tx.DeleteExpiredCodes(now) })
	}
	if err != nil {
		return err
	}
	chores, err := s.store.ChoresDue(ctx, now)
	for _, chore := range chores {
		if chore.Owner == 0 {
			err = errors.Join(err, s.finish(chore))
		} else {
			// Loading a player finishes their chores, under their lock.
			err = errors.Join(err, s.withPlayer(ctx, chore.Owner, func(*player) error { return nil }))
		}
	}
	return err
}
