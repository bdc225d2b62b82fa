package play

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"arachnid/internal/secret"
	"arachnid/internal/store"
)

// CodeLife is how long a link code is good for.
const CodeLife = 10 * time.Minute

// The errors of devices. With any of them nothing has changed.
var (
	ErrSignedOut    = errors.New("the device no longer belongs to this player")
	ErrNoSuchDevice = errors.New("the player has no such device")
	ErrLastDevice   = errors.New("this is the last device of a player who has games")
)

// A Device is a browser that belongs to a player.
type Device = store.Device

// Holdings are what a player has.
type Holdings struct {
	Games   int // with a move made
	Devices []Device
	KeyMade time.Time // zero if there is no recovery key
}

// Holdings returns what the visitor's player has.
func (s *Service) Holdings(ctx context.Context, v Visitor) (h Holdings, err error) {
	if h.Games, err = s.CountGames(ctx, v, nil); err != nil {
		return h, err
	}
	if h.Devices, err = s.store.Devices(ctx, v.Player, v.Session); err != nil {
		return h, err
	}
	made, err := s.store.KeyMadeAt(ctx, v.Player)
	h.KeyMade = made.Time()
	return h, err
}

// Device returns the device with that id, or ErrNoSuchDevice.
func (h Holdings) Device(id string) (Device, error) {
	i := slices.IndexFunc(h.Devices, func(d Device) bool { return d.ID == id })
	if i < 0 {
		return Device{}, ErrNoSuchDevice
	}
	return h.Devices[i], nil
}

// OnLastDevice reports whether signing out would leave games that only a key can reach.
func (h Holdings) OnLastDevice() bool { return len(h.Devices) == 1 && h.Games > 0 }

// withOwnPlayer is withPlayer for a change that a device must not make once it
// has been signed out. Sessions change hands only under their player's lock.
func (s *Service) withOwnPlayer(ctx context.Context, v Visitor, do func(*player) error) error {
	return s.withPlayer(ctx, v.Player, func(p *player) error {
		if err := s.checkSignedIn(ctx, v); err != nil {
			return err
		}
		return do(p)
	})
}

func (s *Service) checkSignedIn(ctx context.Context, v Visitor) error {
	if v.Player == 0 {
		// The visitor's player could not be stored.
		return ErrNotSaved
	}
	player, _, err := s.store.Session(ctx, v.Session)
	if err == nil && player != v.Player {
		return ErrSignedOut
	}
	return err
}

// NewLinkCode returns a code that links one more device, and voids the player's last.
func (s *Service) NewLinkCode(ctx context.Context, v Visitor) (secret.Secret, error) {
	code, expires := secret.NewCode(), store.MomentOf(s.Now().Add(CodeLife))
	return code, s.withOwnPlayer(ctx, v, func(p *player) error {
		return s.write(func(tx *store.Tx) error { return tx.SetCode(p.id, code, expires) })
	})
}

// NewKey returns a recovery key, and voids the player's others. One seed always gives a session the same key.
func (s *Service) NewKey(ctx context.Context, v Visitor, seed string) (secret.Secret, error) {
	// With the player in it, an old form cannot bring back a key of the player that this browser was.
	key := secret.KeyFrom(v.Session, strconv.FormatInt(v.Player, 10)+" "+seed)
	return key, s.withOwnPlayer(ctx, v, func(p *player) error {
		return s.write(func(tx *store.Tx) error {
			if err := tx.DeleteKeys(p.id); err != nil {
				return err
			}
			return tx.AddKey(p.id, key, s.now())
		})
	})
}

// SignOut removes one of the player's devices. For the last one it returns
// ErrLastDevice, unless the player has been warned. A player whom nothing leads to any more is erased.
func (s *Service) SignOut(ctx context.Context, v Visitor, device string, warned bool) error {
	var chore store.Chore
	err := s.withOwnPlayer(ctx, v, func(p *player) error {
		h, err := s.Holdings(ctx, v)
		if err != nil {
			return err
		}
		if _, err := h.Device(device); err != nil {
			return err
		}
		if h.OnLastDevice() && !warned {
			return ErrLastDevice
		}
		return s.write(func(tx *store.Tx) (err error) {
			// The device may have asked for a code, which would let it back in.
			if err := tx.DeleteCode(p.id); err != nil {
				return err
			}
			if err := tx.DeleteDevice(p.id, device); err != nil {
				return err
			}
			chore, err = discardIfLost(ctx, tx, p.id)
			return err
		})
	})
	if err != nil || chore.ID == 0 {
		return err
	}
	return s.finish(chore)
}

// discardIfLost returns the chore that erases a player whom no device or key leads to, or a zero one.
func discardIfLost(ctx context.Context, tx *store.Tx, player int64) (store.Chore, error) {
	if reachable, err := tx.Reachable(ctx, player); err != nil || reachable {
		return store.Chore{}, err
	}
	if err := tx.DeleteCode(player); err != nil {
		return store.Chore{}, err
	}
	return tx.AddChore(ctx, store.Chore{Kind: store.Discard, Source: player})
}
