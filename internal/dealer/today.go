package dealer

import (
	"context"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/game"
)

// StoredToday returns today's daily deal and the moment at which its day ends.
// It never searches: if the deal is not proven yet, the error is store.ErrNotFound.
func (d *Dealer) StoredToday(ctx context.Context, variant *engine.Variant) (engine.Deal, game.Moment, error) {
	today := d.Today()
	daily, err := d.store.DailyOfDay(ctx, variant.ID, today)
	return daily.Deal, game.MomentOf(time.Date(today.Year(), today.Month(), today.Day()+1, 0, 0, 0, 0, d.zone)), err
}
