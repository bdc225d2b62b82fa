package play

import (
	"context"

	"arachnid/internal/engine"
	"arachnid/internal/records"
	"arachnid/internal/store"
)

const gamesOnAPage = 25

// History returns a page of the player's games, counted from 1. Past the end it gives the last page.
func (s *Service) History(ctx context.Context, v Visitor, filter records.Filter, page int) (*records.History, error) {
	total, err := s.store.HistorySize(ctx, v.Player, filter)
	if err != nil {
		return nil, err
	}
	h := &records.History{Filter: filter, Total: total, Pages: max((total+gamesOnAPage-1)/gamesOnAPage, 1)}
	h.Page = min(max(page, 1), h.Pages)
	rows, err := s.store.History(ctx, v.Player, filter, (h.Page-1)*gamesOnAPage, gamesOnAPage)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		variant, err := engine.FindVariant(row.Variant)
		if err != nil {
			return nil, err
		}
		h.Games = append(h.Games, s.outcome(variant, row))
	}
	return h, nil
}

// outcome returns a stored game as it stands now, with the time that its table would show.
func (s *Service) outcome(variant *engine.Variant, row store.Game) records.Game {
	return records.Game{
		ID: row.UID, Variant: variant, Deal: row.Deal,
		StartedAt: row.StartedAt.Time(), WonAt: row.WonAt.Time(), Abandoned: row.WonAt == 0 && row.AbandonedAt != 0,
		Time: (&game{row: row}).clock(s.now()).Elapsed, Moves: row.Cursor, Undos: row.Undos, Hints: row.Hints,
		Retry: row.Retry, Coached: row.Coached,
	}
}
