package play

import (
	"slices"

	"arachnid/internal/store"
)

// saveLatest saves games in one transaction, and makes the last of them the
// player's latest. The game that was the latest has its clock stopped.
func (s *Service) saveLatest(p *player, now store.Moment, games ...*game) error {
	before := p.latest
	for _, g := range games {
		if g != p.latest {
			g.row.OpenedAt, p.latest = p.nextOpening(now), g
		}
	}
	if before != nil && before != p.latest {
		if p.search != nil && p.search.game == before {
			p.stopSearch()
		}
		if before.row.RunningSince != 0 && !slices.Contains(games, before) {
			before.stopClock(now)
			games = append(games, before)
		}
	}
	return s.save(p, games...)
}

// nextOpening returns a moment that sorts after the player's latest game, even
// within one millisecond, or when the system's clock has been set back.
func (p *player) nextOpening(now store.Moment) store.Moment {
	if p.latest == nil {
		return now
	}
	return max(now, p.latest.row.OpenedAt+1)
}

// save writes games in one transaction. If that fails the player's cache is
// dropped, so that nothing unsaved is ever shown.
func (s *Service) save(p *player, games ...*game) error {
	now, ids := s.now(), make([]int64, len(games))
	for _, g := range games {
		g.row.UpdatedAt = now
	}
	err := s.write(func(tx *store.Tx) (err error) {
		for i, g := range games {
			if ids[i], err = g.write(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		p.forget()
		return err
	}
	for i, g := range games {
		if g.row.WonAt != g.saved.WonAt {
			delete(p.bests, g.line.Variant())
		}
		g.row.ID = ids[i]
		g.saved = g.row
	}
	return nil
}

func (g *game) write(tx *store.Tx) (id int64, err error) {
	now, was := &g.row, &g.saved
	if now.Coached && !was.Coached {
		// Otherwise an earlier game of the deal could be resumed, and won with what the coach showed.
		if err := tx.MarkCoached(now.Player, now.Variant, now.Deal); err != nil {
			return 0, err
		}
	}
	if g.stored() && now.OpenedAt == was.OpenedAt && now.StartedAt == was.StartedAt && now.WonAt == was.WonAt &&
		now.AbandonedAt == was.AbandonedAt && now.Coached == was.Coached {
		return now.ID, tx.SaveProgress(now)
	}
	return tx.SaveGame(now)
}
