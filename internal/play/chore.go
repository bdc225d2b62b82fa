package play

import (
	"context"
	"errors"
	"time"

	"arachnid/internal/store"
)

const (
	// Another player's move waits for one write of this many games, or two at worst.
	gamesPerWrite = 128
	tidyEvery     = 10 * time.Minute
)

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

// tidy runs for as long as the service does.
func (s *Service) tidy() {
	ticker := time.NewTicker(tidyEvery)
	defer ticker.Stop()
	for {
		if err := s.Tidy(s.life); err != nil && s.life.Err() == nil {
			s.Log.Error("could not tidy the database", "error", err)
		}
		select {
		case <-ticker.C:
		case <-s.life.Done():
			return
		}
	}
}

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
