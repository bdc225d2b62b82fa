package store

import (
	"context"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/records"
)

const (
	selectUnwon = `SELECT variant, deal, started_at, abandoned_at > 0 FROM games INDEXED BY games_by_start
		WHERE player_id = ?1 AND ?2 IN ('', variant) AND won_at = 0 AND (started_at > 0 OR abandoned_at > 0)`
	selectWins = `SELECT variant, deal, started_at, won_at, uid, elapsed_ms, cursor, undos, hints, retry, coached
		FROM games INDEXED BY wins_by_deal WHERE player_id = ?1 AND ?2 IN ('', variant) AND won_at > 0`
)

// Outcomes returns what the records need of a player's games in a variant, or
// with "" in all. Of an unwon game that is only its deal, start and abandonment.
func (r Reader) Outcomes(ctx context.Context, player int64, variant string) (games []records.Game, err error) {
	// A cancellable query costs more for every row.
	ctx = context.WithoutCancel(ctx)
	var id, deal, uid string
	var started, won, ms, moves, undos, hints, retry, coached, abandoned int64
	read := func(query string, into ...any) error {
		return r.each(ctx, func(s scanner) error {
			if err := s.Scan(into...); err != nil {
				return err
			}
			v, err := engine.FindVariant(id)
			games = append(games, records.Game{
				ID: uid, Variant: v, Deal: engine.Deal(deal),
				StartedAt: Moment(started).Time(), WonAt: Moment(won).Time(), Abandoned: won == 0 && abandoned != 0,
				Time: time.Duration(ms) * time.Millisecond, Moves: int(moves), Undos: int(undos), Hints: int(hints),
				Retry: retry != 0, Coached: coached != 0,
			})
			return err
		}, query, player, variant)
	}
	// In this order a game that is won between the two queries is not missed.
	if err := read(selectUnwon, &id, &deal, &started, &abandoned); err != nil {
		return nil, err
	}
	err = read(selectWins, &id, &deal, &started, &won, &uid, &ms, &moves, &undos, &hints, &retry, &coached)
	return games, err
}
