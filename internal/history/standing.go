package history

import (
	"context"

	"arachnid/internal/game"
	"arachnid/internal/records"
	"arachnid/internal/store"
)

// standingOf replays an unwon game to see where it stopped.
func standingOf(ctx context.Context, db store.Reader, row store.Game) (s records.Standing, err error) {
	if row.Won() {
		return s, nil
	}
	g, err := game.Open(row.State)
	if err != nil {
		// A damaged game is still listed. It is set aside when it is opened.
		return s, nil
	}
	latest, err := db.LatestOfDeal(ctx, row.Player, row.Variant, row.Deal)
	s = g.Standing()
	s.Retried = latest.UID != row.UID
	return s, err
}
