package play

import (
	"context"

	"arachnid/internal/prefs"
	"arachnid/internal/store"
)

// Prefs returns the visitor's settings.
func (s *Service) Prefs(ctx context.Context, v Visitor) (settings prefs.Prefs, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		settings = p.prefs
		return nil
	})
	return settings, err
}

// ChangePrefs saves a change to the player's settings, and returns them.
func (s *Service) ChangePrefs(ctx context.Context, v Visitor, change func(*prefs.Prefs)) (settings prefs.Prefs, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		changed := p.prefs
		change(&changed)
		changed = changed.Clean()
		err := s.write(func(tx *store.Tx) error { return tx.SavePrefs(p.id, changed) })
		if err == nil {
			p.prefs = changed
		}
		settings = p.prefs
		return err
	})
	return settings, err
}
