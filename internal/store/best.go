package store

import (
	"context"

	"arachnid/internal/game"
)

const winsThatCount = ` FROM games INDEXED BY wins_by_deal
	WHERE player_id = ? AND variant = ? AND won_at > 0 AND NOT coached`

// Bests returns the best time and fewest moves among a player's uncoached wins
// before a moment, or zeros. An imported win may have no time.
func (r Reader) Bests(ctx context.Context, player int64, variant string, before game.Moment) (ms int64, moves int, err error) {
	err = r.queryRow(ctx, `SELECT coalesce(min(nullif(elapsed_ms, 0)), 0), coalesce(min(cursor), 0)`+winsThatCount+` AND won_at < ?`,
		player, variant, before).Scan(&ms, &moves)
	return ms, moves, err
}

// Rank places a won game by time among the player's other won deals, each at its best.
func (r Reader) Rank(ctx context.Context, g *Game) (rank, of int, err error) {
	err = r.queryRow(ctx, `SELECT 1 + coalesce(sum(ms < ?), 0), 1 + count(*)
		FROM (SELECT min(elapsed_ms) AS ms`+winsThatCount+` AND elapsed_ms > 0 AND deal != ? GROUP BY deal)`,
		g.ElapsedMS, g.Player, g.Variant, g.Deal).Scan(&rank, &of)
	return rank, of, err
}
