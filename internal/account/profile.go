package account

import (
	"context"
	"errors"

	"arachnid/internal/player"
	"arachnid/internal/store"
)

// MaxProfiles is how many players one browser can hold.
const MaxProfiles = 12

// ErrBrowserFull is the error for adding a player to a browser that has MaxProfiles.
var ErrBrowserFull = errors.New("the browser holds as many players as it can")

// AddPlayer makes a new player the current one of the browser with that cookie id. It may return an error of player.CleanName.
func (s *Service) AddPlayer(ctx context.Context, browser, name, agent string) error {
	if IsLoginSession(browser) {
		return ErrProxyLogin
	}
	name, err := player.CleanName(name)
	if err != nil {
		return err
	}
	var full bool
	err = s.Store.Write(func(tx *store.Tx) error {
		profiles, err := tx.Profiles(ctx, browser)
		if full = len(profiles) >= MaxProfiles; err != nil || full {
			return err
		}
		_, err = tx.AddProfile(ctx, browser, name, agent, s.now())
		return err
	})
	if err == nil && full {
		return ErrBrowserFull
	}
	return err
}

// Choose makes the visitor's player the current one of its browser.
func (s *Service) Choose(ctx context.Context, v player.Visitor) error {
	return s.withSignedIn(ctx, v, func(*player.Player) error {
		return s.Store.Write(func(tx *store.Tx) error { return tx.ChooseProfile(v.Session) })
	})
}

// Rename names the visitor's player. It may return an error of player.CleanName.
func (s *Service) Rename(ctx context.Context, v player.Visitor, name string) error {
	name, err := player.CleanName(name)
	if err != nil {
		return err
	}
	return s.withSignedIn(ctx, v, func(p *player.Player) error {
		return s.Store.Write(func(tx *store.Tx) error { return tx.Rename(p.ID, name) })
	})
}
