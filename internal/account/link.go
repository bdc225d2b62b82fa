package account

import (
	"context"
	"crypto/rand"
	"errors"

	"arachnid/internal/game"
	"arachnid/internal/player"
	"arachnid/internal/records"
	"arachnid/internal/secret"
	"arachnid/internal/store"
)

// The errors of linking. With either of them nothing has changed.
var (
	ErrBadSecret  = errors.New("the code or key is unknown, used or out of date")
	ErrMustChoose = errors.New("the device has games of its own: merge them or leave them behind")
)

// A Choice says what becomes of the games that a device has when it is linked.
type Choice string

// The choices.
const (
	MergeGames Choice = "merge"
	LeaveGames Choice = "leave"
)

// A Link is what a device is told before it joins another player.
type Link struct {
	Linked     bool // it belongs to that player already
	TheirGames int
	Own        Summary
}

// CheckSecret returns ErrBadSecret unless a code or key leads the visitor to a player.
func (s *Service) CheckSecret(ctx context.Context, v player.Visitor, given secret.Secret) error {
	_, err := s.playerOfSecret(ctx, v, given)
	return err
}

func (s *Service) playerOfSecret(ctx context.Context, v player.Visitor, given secret.Secret) (int64, error) {
	id, err := s.Store.PlayerOfSecret(ctx, given, v.Session, s.now())
	if errors.Is(err, store.ErrNotFound) {
		return 0, ErrBadSecret
	}
	return id, err
}

// PreviewLink says what Join would do. It stores nothing, and does not use a code up.
func (s *Service) PreviewLink(ctx context.Context, v player.Visitor, given secret.Secret) (link Link, err error) {
	them, err := s.playerOfSecret(ctx, v, given)
	if err != nil {
		return link, err
	}
	link.Linked = them == v.Player
	theirs, err := s.Summary(ctx, player.Visitor{Player: them})
	if err != nil {
		return link, err
	}
	link.TheirGames = theirs.Games
	link.Own, err = s.Summary(ctx, v)
	return link, err
}

// Joined is the outcome of Join.
type Joined struct {
	Player int64         // the visitor's player from now on
	Key    secret.Secret // leads to the games that were left behind, if any were
}

// Join gives the visitor's device to the player behind a code or key. Sent
// again with the same seed, it changes nothing and has the same outcome.
func (s *Service) Join(ctx context.Context, v player.Visitor, given secret.Secret, choice Choice, seed string) (Joined, error) {
	them, err := s.playerOfSecret(ctx, v, given)
	if err != nil {
		return Joined{}, err
	}
	key := secret.KeyFrom(v.Session, "left "+seed)
	if them != v.Player {
		if s.CheckSecret(ctx, v, key) == nil {
			// An old form was sent again, and its key must go on leading to the games left then.
			key = secret.KeyFrom(v.Session, rand.Text())
		}
		var job store.Job
		err = s.Players.WithBoth(ctx, v.Player, them, func(own, their *player.Player) (err error) {
			job, err = s.join(ctx, joining{visitor: v, own: own, their: their, given: given, choice: choice, key: key})
			return err
		})
		if err == nil && job.Kind == store.Discard {
			err = s.Jobs.Finish(job)
		}
		if err != nil {
			return Joined{}, err
		}
	}
	if _, err = s.playerOfSecret(ctx, v, key); errors.Is(err, ErrBadSecret) {
		return Joined{Player: them}, nil
	}
	return Joined{Player: them, Key: key}, err
}

// A joining is one device leaving its own player for another, with both locks held.
type joining struct {
	visitor    player.Visitor
	own, their *player.Player
	given      secret.Secret
	choice     Choice
	key        secret.Secret            // for games that are left behind
	streaks    []records.LongestStreaks // of both players, for a merge
}

// join returns the job that it began, if any.
func (s *Service) join(ctx context.Context, j joining) (job store.Job, err error) {
	// While this request waited for the locks, another may have used the code, or linked this device.
	if them, err := s.playerOfSecret(ctx, j.visitor, j.given); err != nil || them != j.their.ID {
		return job, errors.Join(ErrBadSecret, err)
	}
	if id, _, err := s.Store.Session(ctx, j.visitor.Session); err != nil || id == j.their.ID {
		return job, err
	}
	if err := s.checkSignedIn(ctx, j.visitor); err != nil {
		return job, err
	}
	switch games, err := s.Store.HistorySize(ctx, j.own.ID, records.Filter{}); {
	case err != nil:
		return job, err
	case games == 0:
		j.choice = ""
	case j.choice != MergeGames && j.choice != LeaveGames:
		return job, ErrMustChoose
	}
	if j.choice == MergeGames {
		if j.streaks, err = s.longestStreaksOf(ctx, j.own.ID, j.their.ID); err != nil {
			return job, err
		}
	}

	now := s.now()
	err = s.Store.Write(func(tx *store.Tx) (err error) {
		job, err = j.write(ctx, tx, now)
		return err
	})
	j.own.DropCache()
	if err != nil || j.choice != MergeGames {
		return job, err
	}
	return job, s.finishJobs(ctx, j.their)
}

func (j joining) write(ctx context.Context, tx *store.Tx, now game.Moment) (none store.Job, err error) {
	if !j.given.IsKey() {
		if err := tx.UseCode(j.given, j.visitor.Session); err != nil {
			return none, err
		}
	}
	if err := tx.MoveSession(j.visitor.Session, j.their.ID, now); err != nil {
		return none, err
	}
	if err := stopClock(ctx, tx, j.own.ID, now); err != nil {
		return none, err
	}
	// A code that this device asked for must not lead to what it has left.
	if err := tx.DeleteCode(j.own.ID); err != nil {
		return none, err
	}
	switch j.choice {
	case LeaveGames:
		return none, tx.AddKey(j.own.ID, j.key, now)
	case MergeGames:
		return beginMerge(ctx, tx, j.own.ID, j.their.ID, j.streaks, now)
	}
	return eraseIfUnreachable(ctx, tx, j.own.ID)
}

// beginMerge gives one player's devices and keys to another, and adds the job that moves their games.
func beginMerge(ctx context.Context, tx *store.Tx, from, into int64, streaks []records.LongestStreaks, now game.Moment) (store.Job, error) {
	if err := keepGameOnTable(ctx, tx, into, from, now); err != nil {
		return store.Job{}, err
	}
	if err := keepStreaks(tx, into, streaks); err != nil {
		return store.Job{}, err
	}
	if err := tx.MoveAccess(from, into); err != nil {
		return store.Job{}, err
	}
	return tx.AddJob(ctx, store.Job{Kind: store.Merge, Source: from, Owner: into})
}
