package play

import (
	"slices"

	"arachnid/internal/store"
)

// markChanged adds a game to those that save will write.
func (gs *games) markChanged(g *openGame) {
	if !slices.Contains(gs.changed, g) {
		gs.changed = append(gs.changed, g)
	}
}

// makeLatest makes a game the player's latest, in memory, and adds the games that this changes to the next save.
func (gs *games) makeLatest(g *openGame) {
	gs.markChanged(g)
	switch old := gs.latest; {
	case old == nil:
		g.Replace(nil, gs.now)
	case old != g:
		if old.RunningSince != 0 {
			gs.markChanged(old)
		}
		g.Replace(old.Game, gs.now)
	}
	gs.latest = g
}

// save writes the changed games in one transaction. It is the only write in this package.
func (gs *games) save() error {
	if len(gs.changed) == 0 && gs.receipt == nil {
		return nil
	}
	added := 0
	for _, g := range gs.changed {
		if !g.stored() {
			added++
		}
	}
	if err := gs.player.CheckRoomForGames(gs.ctx, added); err != nil {
		return err
	}
	rows := make([]store.Game, len(gs.changed))
	err := gs.player.Write(func(tx *store.Tx) (err error) {
		for i, g := range gs.changed {
			g.UpdatedAt = gs.now
			rows[i] = store.Game{ID: g.saved.ID, Player: gs.player.ID, State: g.State}
			if rows[i].ID, err = writeGame(tx, &rows[i], &g.saved); err != nil {
				return err
			}
		}
		if gs.receipt == nil {
			return nil
		}
		return tx.SaveReceipt(gs.player.ID, *gs.receipt)
	})
	if err != nil {
		return err
	}
	for i, g := range gs.changed {
		if g.WonAt != g.saved.WonAt {
			delete(gs.bests, g.Rules())
		}
		g.saved = rows[i]
	}
	gs.changed, gs.receipt = nil, nil
	return nil
}

// writeGame writes as little of a row as it can, and returns its id.
func writeGame(tx *store.Tx, row, was *store.Game) (int64, error) {
	if row.Coached && !was.Coached {
		if err := tx.MarkDealCoached(row); err != nil {
			return 0, err
		}
	}
	if row.Won() && !was.Won() {
		if err := tx.AddPlace(row); err != nil {
			return 0, err
		}
	}
	if row.ID != 0 && row.OpenedAt == was.OpenedAt && row.StartedAt == was.StartedAt && row.WonAt == was.WonAt &&
		row.AbandonedAt == was.AbandonedAt && row.Coached == was.Coached &&
		row.DealCoached == was.DealCoached && row.Retry == was.Retry && row.Day == was.Day && row.Imported == was.Imported {
		return row.ID, tx.SaveProgress(row)
	}
	return tx.SaveGame(row)
}
