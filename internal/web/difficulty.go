package web

import (
	"slices"

	"arachnid/internal/game"
	"arachnid/internal/prefs"
)

// chooseDifficulty saves the difficulty of new deals, and then acts as New deal does.
func (s *server) chooseDifficulty(req *request) error {
	if _, _, err := dealInPath(req); err != nil {
		return err
	}
	difficulty := req.word("deals")
	if !slices.Contains(prefs.Deals, difficulty) {
		return errBadForm
	}
	settings, err := s.app.Accounts.ChangePrefs(req.ctx(), req.Visitor, func(p *prefs.Prefs) { p.Deals = difficulty })
	if err != nil {
		return err
	}
	req.usePrefs(settings)
	req.r.PostForm.Set("do", string(game.DoNew))
	return s.act(req)
}
