package play

import (
	"log/slog"
	"testing"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

func TestASleepingPlayerWakesToTheSameTable(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.Open(t.Context(), t.TempDir())
	check(err)
	defer db.Close()
	s := New(db, Config{Now: time.Now, Log: slog.New(slog.DiscardHandler), MaxMoves: 99, SolverCores: 1, SolverLimit: time.Second, Zone: time.UTC})
	defer s.Close()
	id, err := db.KeepSession(t.Context(), "a", "", time.Now())
	check(err)

	visitor, variant, before := Visitor{Session: "a", Player: id}, engine.Variants()[0], &Table{Rev: firstRev}
	for _, action := range []Action{{Move: "deal"}, {Move: "deal"}, {Move: "undo"}, {Do: DoHint}} {
		action.Rev = before.Rev
		before, err = s.Act(t.Context(), visitor, variant, "1", action)
		check(err)
	}
	for other := range int64(playersAwake) {
		s.players.release(s.players.acquire(id + 1 + other))
	}
	if s.players.byID[id].latest.line != nil {
		t.Fatal("the player's position is still in memory")
	}

	after, err := s.Table(t.Context(), visitor, variant, "1")
	check(err)
	if *after.View != *before.View || after.Rev != before.Rev || !after.CanRedo || after.Hint == nil {
		t.Errorf("the table is now %+v", after)
	}
}
