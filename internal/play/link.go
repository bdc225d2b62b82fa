package play

import (
	"context"
	"crypto/rand"
	"errors"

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
	Own        Holdings
}

// CheckSecret returns ErrBadSecret unless a code or key leads the visitor to a player.
func (s *Service) CheckSecret(ctx context.Context, v Visitor, given secret.Secret) error {
	_, err := s.playerBehind(ctx, v, given)
	return err
}

func (s *Service) playerBehind(ctx context.Context, v Visitor, given secret.Secret) (int64, error) {
	player, err := s.store.PlayerBehind(ctx, given, v.Session, s.now())
	if errors.Is(err, store.ErrNotFound) {
		return 0, ErrBadSecret
	}
	return player, err
}

// PreviewLink says what Join would do. It stores nothing, and does not use a code up.
func (s *Service) PreviewLink(ctx context.Context, v Visitor, given secret.Secret) (link Link, err error) {
	them, err := s.playerBehind(ctx, v, given)
	if err != nil {
		return link, err
	}
	link.Linked = them == v.Player
	if link.TheirGames, err = s.CountGames(ctx, Visitor{Player: them}, nil); err != nil {
		return link, err
	}
	link.Own, err = s.Holdings(ctx, v)
	return link, err
}

// Joined is the outcome of Join.
type Joined struct {
	Player int64         // the visitor's player from now on
	Key    secret.Secret // leads to the games that were left behind, if any were
}

// Join gives the visitor's device to the player behind a code or key. Sent
// again with the same seed, it changes nothing and has the same outcome.
func (s *Service) Join(ctx context.Context, v Visitor, given secret.Secret, choice Choice, seed string) (Joined, error) {
	them, err := s.playerBehind(ctx, v, given)
	if err != nil {
		return Joined{}, err
	}
	key := secret.KeyFrom(v.Session, "left "+seed)
	if them != v.Player {
		if s.CheckSecret(ctx, v, key) == nil {
			// An old form was sent again, and its key must go on leading to the games left then.
			key = secret.KeyFrom(v.Session, rand.Text())
		}
		var chore store.Chore
		err = s.withPlayers(ctx, v.Player, them, func(own, their *player) (err error) {
			chore, err = s.join(ctx, joining{v, own, their, given, choice, key})
			return err
		})
		if err == nil && chore.Kind == store.Discard {
			err = s.finish(chore)
		}
		if err != nil {
			return Joined{}, err
		}
	}
	if _, err = s.playerBehind(ctx, v, key); errors.Is(err, ErrBadSecret) {
		return Joined{Player: them}, nil
	}
	return Joined{Player: them, Key: key}, err
}

// withPlayers holds the locks of two players, taken in the order of their ids.
func (s *Service) withPlayers(ctx context.Context, a, b int64, do func(a, b *player) error) error {
	if a > b {
		return s.withPlayers(ctx, b, a, func(b, a *player) error { return do(a, b) })
	}
	return s.withPlayer(ctx, a, func(first *player) error {
		return s.withPlayer(ctx, b, func(second *player) error { return do(first, second) })
	})
}

type joining struct {
	visitor    Visitor
	own, their *player
	given      secret.Secret
	choice     Choice
	key        secret.Secret // for games that are left behind
}

// join returns the chore that it began, if any.
func (s *Service) join(ctx context.Context, j joining) (chore store.Chore, err error) {
	// While this request waited for the locks, another may have used the code, or linked this device.
	if them, err := s.playerBehind(ctx, j.visitor, j.given); err != nil || them != j.their.id {
		return chore, errors.Join(ErrBadSecret, err)
	}
	if player, _, err := s.store.Session(ctx, j.visitor.Session); err != nil || player == j.their.id {
		return chore, err
	}
	if err := s.checkSignedIn(ctx, j.visitor); err != nil {
		return chore, err
	}
	switch games, err := s.CountGames(ctx, j.visitor, nil); {
	case err != nil:
		return chore, err
	case games == 0:
		j.choice = ""
	case j.choice != MergeGames && j.choice != LeaveGames:
		return chore, ErrMustChoose
	}

	now := s.now()
	err = s.write(func(tx *store.Tx) (err error) {
		chore, err = j.write(ctx, tx, now)
		return err
	})
	j.own.forget()
	if err != nil || j.choice != MergeGames {
		return chore, err
	}
	return chore, s.reload(ctx, j.their)
}

func (j joining) write(ctx context.Context, tx *store.Tx, now store.Moment) (none store.Chore, err error) {
	if !j.given.IsKey() {
		if err := tx.UseCode(j.given, j.visitor.Session); err != nil {
			return none, err
		}
	}
	if err := tx.MoveSession(j.visitor.Session, j.their.id, now); err != nil {
		return none, err
	}
	if err := putDown(tx, j.own, now); err != nil {
		return none, err
	}
	// A code that this device asked for must not lead to what it has left.
	if err := tx.DeleteCode(j.own.id); err != nil {
		return none, err
	}
	switch j.choice {
	case LeaveGames:
		return none, tx.AddKey(j.own.id, j.key, now)
	case MergeGames:
		if err := putDown(tx, j.their, now); err != nil {
			return none, err
		}
		if err := tx.MoveAccess(j.own.id, j.their.id); err != nil {
			return none, err
		}
		return tx.AddChore(ctx, store.Chore{Kind: store.Merge, Source: j.own.id, Owner: j.their.id})
	}
	return discardIfLost(ctx, tx, j.own.id)
}

// putDown stops the clock of a player's latest game, which may be about to lose
// that place. The caller must drop the player's cache.
func putDown(tx *store.Tx, p *player, now store.Moment) error {
	if p.latest == nil || p.latest.row.RunningSince == 0 {
		return nil
	}
	stopped := game{row: p.latest.row}
	stopped.stopClock(now)
	return tx.SaveProgress(&stopped.row)
}
