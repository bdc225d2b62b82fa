package store

import (
	"context"

	"arachnid/internal/game"
)

// Marks hold across all of a player's games of a deal. An unwon game gets them
// from DealHistory when it is loaded, and a won one that arrives from elsewhere from MarkWins.

const ofDeal = ` games INDEXED BY games_by_deal WHERE player_id = ?1 AND variant = ?2 AND deal = ?3 `

// DealHistory returns what a player's other games of g's deal say about it, with the note of those deleted or watched.
func (r Reader) DealHistory(ctx context.Context, player int64, g *game.State) (h game.DealHistory, err error) {
	err = r.queryRow(ctx, `SELECT coalesce(max(tried), 0), coalesce(max(coached), 0), coalesce(max(day), '') FROM (
		SELECT started_at > 0 OR hints > 0 AS tried, coached OR deal_coached AS coached, day FROM`+ofDeal+`AND uid != ?4
		UNION ALL SELECT tried OR coached, coached, '' FROM deal_notes WHERE player_id = ?1 AND variant = ?2 AND deal = ?3)`,
		player, g.Variant, g.Deal, g.UID).Scan(&h.Tried, &h.Coached, &h.Day)
	return h, err
}

// MarkDealCoached marks the player's other unwon games of g's deal, so that deleting g does not clear them.
func (tx *Tx) MarkDealCoached(g *Game) error {
	_, err := tx.exec(`UPDATE games SET deal_coached = 1 WHERE player_id = ? AND variant = ? AND deal = ? AND won_at = 0 AND uid != ?`,
		g.Player, g.Variant, g.Deal, g.UID)
	return err
}

// MarkWins marks each of a player's wins of g's deal that came after the coach's
// answer, or after the start of another game. Copies of one game started together, and count as one.
func (tx *Tx) MarkWins(ctx context.Context, player int64, g *game.State) error {
	var games int
	var firstStart, coachedAt game.Moment
	if err := tx.queryRow(ctx, `SELECT count(*), coalesce(min(nullif(started_at, 0)), ?4),
		coalesce(min(CASE WHEN coached THEN coalesce(nullif(coached_at, 0), nullif(won_at, 0), updated_at) END), ?4) FROM`+ofDeal,
		player, g.Variant, g.Deal, game.Ever).Scan(&games, &firstStart, &coachedAt); err != nil || games < 2 {
		return err
	}
	if _, err := tx.exec(`UPDATE games SET retry = 1 WHERE id IN (SELECT id FROM`+ofDeal+`AND NOT retry
		AND won_at > iif(started_at = ?4, (SELECT min(started_at) FROM`+ofDeal+`AND started_at > ?4), ?4))`,
		player, g.Variant, g.Deal, firstStart); err != nil {
		return err
	}
	_, err := tx.exec(`UPDATE games SET deal_coached = 1 WHERE id IN (SELECT id FROM`+ofDeal+`AND NOT coached AND NOT deal_coached
		AND won_at > ?4)`, player, g.Variant, g.Deal, coachedAt)
	return err
}

// MarkWinsFromNotes marks a player's wins from the notes of another, before the two are merged. A note does not
// say when a deleted game was played, so it counts as earlier, unless it was a copy of that very win.
func (tx *Tx) MarkWinsFromNotes(player, other int64) error {
	_, err := tx.exec(`UPDATE games SET retry = 1, deal_coached = deal_coached OR note.coached FROM deal_notes AS note
		WHERE games.player_id = ?1 AND note.player_id = ?2 AND note.variant = games.variant AND note.deal = games.deal
			AND won_at > 0 AND won_at IS NOT closed_at AND (note.tried OR won_at > closed_at)`, player, other)
	return err
}
