package play

import (
	"context"
	"errors"

	"arachnid/internal/store"
)

// Another player's move waits for one write of this many games, or two at worst.
const gamesPerWrite = 128

// ErrUnfinished is the error for a change that is committed, and could not be carried out in full yet.
var ErrUnfinished = errors.New("the change is not finished")

// finish carries a chore out, a write at a time. It goes on if the request
// ends; if the server stops, what is left is done after the next start.
func (s *Service) finish(chore store.Chore) error {
	for done := false; !done; {
		err := s.life.Err()
		if err == nil {
			err = s.write(func(tx *store.Tx) (err error) {
				done, err = step(context.Background(), tx, chore.ID)
				return err
			})
		}
		if err != nil {
			return errors.Join(ErrUnfinished, err)
		}
	}
	return nil
}

// finishChores runs before a player is loaded, so that nobody sees half of a change.
func (s *Service) finishChores(ctx context.Context, owner int64) error {
	chores, err := s.store.ChoresOf(ctx, owner)
	if err != nil {
		return err
	}
	for _, chore := range chores {
		if err := s.finish(chore); err != nil {
			return err
		}
	}
	return nil
}

// reload follows a change that was made behind the cache's back, and finishes its chores.
func (s *Service) reload(ctx context.Context, p *player) error {
	p.forget()
	return s.load(ctx, p)
}

func step(ctx context.Context, tx *store.Tx, id int64) (done bool, err error) {
	chore, err := tx.BeginChore(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	var n int
	if chore.Kind == store.Import || chore.Kind == store.Merge {
		n, err = handOver(ctx, tx, chore)
	} else {
		n, err = tx.DeleteGames(chore.Source, chore.Variant, gamesPerWrite)
	}
	if err != nil || n == gamesPerWrite {
		return false, err
	}
	return true, tx.EndChore(chore)
}
