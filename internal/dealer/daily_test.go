package dealer

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"arachnid/internal/coach"
	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/store"
)

func TestTheDailyDealGivesUpOnAVariantThatNoSolverCovers(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	d := New(db, coach.New(1, time.Second), time.Now, time.UTC, slog.New(slog.DiscardHandler))
	d.solve = func(context.Context, *engine.Variant, engine.Deal) (deals.Proven, bool) { return deals.Proven{}, false }
	if _, err := d.Daily(t.Context(), engine.Variants()[0], d.Today()); !errors.Is(err, errNoneProven) {
		t.Errorf("got %v", err)
	}
}
