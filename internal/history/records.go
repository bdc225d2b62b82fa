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
	games, err := s.outcomes(ctx, v, nil)
	if err != nil {
		return nil, nil, err
	}
	var summaries []*records.Summary
	for _, variant := range engine.Variants() {
		summaries = append(summaries, records.Summarise(variant, games))
	}
	return summaries, records.Calendar(games, s.Now().In(s.Zone)), nil
}

// RecordsOf is Records for one variant.
func (s *Service) RecordsOf(ctx context.Context, v player.Visitor, variant *engine.Variant) (*records.Summary, []records.Month, error) {
	games, err := s.outcomes(ctx, v, variant)
	if err != nil {
		return nil, nil, err
	}
	return records.Summarise(variant, games), records.Calendar(games, s.Now().In(s.Zone)), nil
}

func (s *Service) outcomes(ctx context.Context, v player.Visitor, variant *engine.Variant) ([]records.Game, error) {
	return read(ctx, s, v, func(db store.Reader) ([]records.Game, error) { return db.Outcomes(ctx, v.Player, variant) })
}
