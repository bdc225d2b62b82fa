package main

import (
	"context"
	"log/slog"
	"time"

	"arachnid/internal/store"
)

// Running every hour makes up for a backup that failed, or a machine that slept through midnight.
const maintenanceInterval = time.Hour

// runMaintenance makes the daily backup and deletes empty players, at the start and then until ctx ends.
func (s *settings) runMaintenance(ctx context.Context, db *store.Store, log *slog.Logger) {
	for {
		s.backUpAndSweep(ctx, db, log, time.Now().In(s.TimeZone.Location))
		select {
		case <-ctx.Done():
			return
		case <-time.After(maintenanceInterval):
		}
	}
}

func (s *settings) backUpAndSweep(ctx context.Context, db *store.Store, log *slog.Logger, now time.Time) {
	if s.KeepBackups > 0 {
		made, err := db.DailyBackup(ctx, now, s.KeepBackups)
		if made != "" {
			log.Info("made the daily backup", "file", made)
		}
		if err != nil && ctx.Err() == nil {
			log.Error("could not make or rotate the daily backups", "error", err)
		}
	}
	if swept, err := db.SweepEmptyPlayers(ctx, now); err != nil && ctx.Err() == nil {
		log.Error("could not delete empty players", "error", err)
	} else {
		log.Debug("deleted empty players", "players", swept)
	}
}
