package history

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/player"
	"arachnid/internal/records"
	"arachnid/internal/store"
)

// Records returns the player's records in every variant, and the calendar of all their games.
func (s *Service) Records(ctx context.Context, v player.Visitor) ([]*records.Summary, []records.Month, error) {
	return s.summarise(ctx, v, nil)
}

// RecordsOf is Records for one variant.
func (s *Service) RecordsOf(ctx context.Context, v player.Visitor, variant *engine.Variant) (*records.Summary, []records.Month, error) {
	summaries, calendar, err := s.summarise(ctx, v, variant)
	if err != nil {
		return nil, nil, err
	}
	return summaries[0], calendar, nil
}

// summarise covers one variant, or with nil all.
func (s *Service) summarise(ctx context.Context, v player.Visitor, only *engine.Variant) ([]*records.Summary, []records.Month, error) {
	var kept records.LongestStreaks
	games, err := read(ctx, s, v, func(db store.Reader) (_ []records.Game, err error) {
		if kept, err = db.KeptStreaks(ctx, v.Player); err != nil {
			return nil, err
		}
		return db.Outcomes(ctx, v.Player, only)
	})
	if err != nil {
		return nil, nil, err
	}
	var summaries []*records.Summary
	for _, variant := range engine.Variants() {
		if only == nil || only == variant {
			summary := records.Summarise(variant, games)
			summary.KeepStreak(kept)
			summaries = append(summaries, summary)
		}
	}
	return summaries, records.Calendar(games, s.Now().In(s.Zone)), nil
}
