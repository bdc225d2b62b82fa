package account

import (
	"context"
	"errors"

	"arachnid/internal/archive"
	"arachnid/internal/game"
	"arachnid/internal/job"
	"arachnid/internal/store"
)

// A staging stores an import's games under a temporary player, whom no device
// leads to, a batch at a time. So a large file needs little memory and holds up no move.
type staging struct {
	ctx           context.Context
	store         *store.Store
	owner         int64 // the player who imports
	ownerHasGames bool
	began         game.Moment
	undatedAt     game.Moment // when a game with no date was opened: before the one in progress

	counts Imported
	staged map[string]bool // the ids of the games so far, those in batch included
	batch  []game.State    // not written yet
	// job has the temporary player as its Source, and deletes their games unless the import is committed in time.
	job store.Job
}

func (s *staging) add(entry *archive.Entry) error {
	g := &entry.Game
	known, err := s.knownCopy(g.UID)
	for err == nil && known != nil && !game.SameDeal(g, known) {
		// Another game has this id. The new one is derived, so that importing again finds it.
		g.UID = game.DeriveID(g.UID, g.Variant, string(g.Deal))
		known, err = s.knownCopy(g.UID)
	}
	if err != nil {
		return err
	}
	wanted := known == nil || game.Supersedes(g, known)
	s.count(entry, known == nil, wanted)
	if !wanted {
		return s.ctx.Err()
	}
	// No page that showed another copy may match this one.
	g.Rev = game.NewID()
	if g.UpdatedAt == 0 {
		g.UpdatedAt, g.OpenedAt = s.began, s.undatedAt
	}
	s.staged[g.UID] = true
	if s.batch = append(s.batch, *g); len(s.batch) < job.BatchSize {
		return s.ctx.Err()
	}
	return s.flush()
}

func (s *staging) count(entry *archive.Entry, isNew, wanted bool) {
	if entry.FalseWin {
		s.counts.FalseWins++
	}
	if entry.Adjusted && wanted {
		s.counts.Adjusted++
	}
	switch {
	case !entry.Game.Started():
		// A deal that was only looked at is not in the history either.
	case isNew:
		s.counts.Added++
	case wanted && !s.staged[entry.Game.UID]:
		s.counts.Updated++
	default:
		s.counts.Known++
	}
}

// knownCopy returns the staged game with this id, or else the owner's, or nil.
func (s *staging) knownCopy(uid string) (*game.State, error) {
	holder := s.owner
	if s.staged[uid] {
		for i := len(s.batch) - 1; i >= 0; i-- {
			if s.batch[i].UID == uid {
				return &s.batch[i], nil
			}
		}
		holder = s.job.Source
	} else if !s.ownerHasGames {
		return nil, nil
	}
	row, err := s.store.Game(s.ctx, holder, uid)
	if errors.Is(err, store.ErrNoSuchGame) {
		return nil, nil
	}
	return &row.State, err
}

// flush writes the batch. The first write also adds the temporary player and its job.
func (s *staging) flush() error {
	if len(s.batch) == 0 {
		return nil
	}
	var cleanUp store.Job
	err := s.store.Write(func(tx *store.Tx) (err error) {
		if cleanUp = s.job; cleanUp.ID == 0 {
			if cleanUp, err = s.addTemporaryPlayer(tx); err != nil {
				return err
			}
		}
		for _, g := range s.batch {
			// A file may hold an earlier copy of the same game.
			if err := tx.DeleteGame(cleanUp.Source, g.UID); err != nil {
				return err
			}
			if _, err := tx.SaveGame(&store.Game{Player: cleanUp.Source, State: g}); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.job, s.batch = cleanUp, s.batch[:0]
	}
	return err
}

func (s *staging) addTemporaryPlayer(tx *store.Tx) (store.Job, error) {
	id, err := tx.AddPlayer(s.ctx, s.began)
	if err != nil {
		return store.Job{}, err
	}
	due := game.MomentOf(s.began.Time().Add(2 * ImportTime))
	return tx.AddJob(s.ctx, store.Job{Kind: store.Discard, Source: id, DueAt: due})
}
