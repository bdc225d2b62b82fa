package store

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/records"
)

// KeptStreaks returns the player's rows of kept_streaks, which its migration explains.
func (r Reader) KeptStreaks(ctx context.Context, player int64) (records.LongestStreaks, error) {
	kept := records.LongestStreaks{}
	return kept, r.each(ctx, func(s scanner) error {
		var variant string
		var length int
		err := s.Scan(&variant, &length)
		kept[variant] = length
		return err
	}, `SELECT variant, length FROM kept_streaks WHERE player_id = ?`, player)
}

// LongestStreaks returns the player's longest streaks, as Records shows them.
// It leaves out those of a single win, which no merge can shorten.
func (r Reader) LongestStreaks(ctx context.Context, player int64) (records.LongestStreaks, error) {
	games, err := r.Outcomes(ctx, player, nil)
	if err != nil {
		return nil, err
	}
	kept, err := r.KeptStreaks(ctx, player)
	longest := records.LongestStreaks{}
	for _, variant := range engine.Variants() {
		summary := records.Summarise(variant, games)
		if summary.KeepStreak(kept); summary.LongestStreak > 1 {
			longest[variant.ID] = summary.LongestStreak
		}
	}
	return longest, err
}

// KeepStreaks stores each streak that is longer than the one kept so far.
func (tx *Tx) KeepStreaks(player int64, streaks records.LongestStreaks) error {
	for variant, length := range streaks {
		if _, err := tx.exec(`INSERT INTO kept_streaks (player_id, variant, length) VALUES (?1, ?2, ?3)
			ON CONFLICT DO UPDATE SET length = max(length, ?3)`, player, variant, length); err != nil {
			return err
		}
	}
	return nil
}

// ShortenKeptStreak takes a deleted win off a variant's kept streak, which it may have been part of.
func (tx *Tx) ShortenKeptStreak(player int64, variant string) error {
	_, err := tx.exec(`UPDATE kept_streaks SET length = length - 1 WHERE player_id = ? AND variant = ?`, player, variant)
	return err
}

// DeleteKeptStreak removes a variant's kept streak.
func (tx *Tx) DeleteKeptStreak(player int64, variant string) error {
	_, err := tx.exec(`DELETE FROM kept_streaks WHERE player_id = ? AND variant = ?`, player, variant)
	return err
}
