package main

import (
	"context"
	"log/slog"
	"time"

	"arachnid/internal/store"
)

// Looking every hour makes up for a backup that failed, or a machine that slept through midnight.
const housekeepingEvery = time.Hour

// keepHouse makes the daily backup and sweeps, at the start and then until ctx ends.
func (s *settings) keepHouse(ctx context.Context, db *store.Store, log *slog.Logger) {
	for {
		s.backUpAndSweep(ctx, db, log, time.Now().In(s.TimeZone.Location))
		select {
		case <-ctx.Done():
			return
		case <-time.After(housekeepingEvery):
		}
	}
}

func (s *settings) backUpAndSweep(ctx context.Context, db *store.Store, log *slog.Logger, now time.Time) {
	if s.KeepBackups > 0 {
		if made, err := db.DailyBackup(ctx, now, s.KeepBackups); err != nil && ctx.Err() == nil {
			log.Error("the daily backup failed", "error", err)
		} else if made != "" {
			log.Info("made the daily backup", "file", made)
		}
	}
	if swept, err := db.SweepEmptyPlayers(ctx, now); err != nil && ctx.Err() == nil {
		log.Error("could not sweep empty sessions", "error", err)
	} else {
		log.Debug("swept empty sessions", "players", swept)
	}
}
