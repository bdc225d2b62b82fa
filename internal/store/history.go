package store

import (
	"context"

	"arachnid/internal/records"
)

const inHistory = `INDEXED BY games_by_start WHERE player_id = ?1 AND started_at > 0 AND ?2 IN ('', variant)
	AND ?3 IN ('', CASE WHEN won_at = 0 THEN '` + string(records.Unfinished) + `'
		WHEN coached THEN '` + string(records.CoachedWin) + `' ELSE '` + string(records.Won) + `' END) `

func historyArgs(player int64, f records.Filter) []any {
	return []any{player, variantID(f.Variant), string(f.Result)}
}

// HistorySize counts the player's games that have a move and pass the filter.
func (r Reader) HistorySize(ctx context.Context, player int64, f records.Filter) (n int, err error) {
	err = r.queryRow(ctx, `SELECT count(*) FROM games `+inHistory, historyArgs(player, f)...).Scan(&n)
	return n, err
}

// History returns some of the games that HistorySize counts, the latest begun first.
func (r Reader) History(ctx context.Context, player int64, f records.Filter, skip, limit int) ([]Game, error) {
	return collect(ctx, r, scanGame, selectGame+inHistory+`ORDER BY started_at DESC, variant DESC, deal DESC LIMIT ?4 OFFSET ?5`,
		append(historyArgs(player, f), limit, skip)...)
}
