package store

import (
	"arachnid/internal/engine"
	"arachnid/internal/game"
)

const (
	placeColumns = `variant, deal, week, won_at, seconds, moves, undos, hints, retry, after_coach`

	// mergeNote ends an INSERT into deal_notes. It adds to what a note says, and takes nothing away.
	mergeNote = ` ON CONFLICT DO UPDATE SET tried = max(tried, excluded.tried), coached = max(coached, excluded.coached),
		closed_at = coalesce(min(closed_at, excluded.closed_at), closed_at, excluded.closed_at),
		challenger = iif(excluded.challenger, excluded.challenger, challenger)`
)

// AddPlace gives a game that has just been won a place on its deal's leaderboard, if it can take
// one. It takes none if the player has won the deal without the coach before, or has given their place up.
func (tx *Tx) AddPlace(g *Game) error {
	if !g.CanBeRanked() {
		return nil
	}
	_, err := tx.exec(`
		WITH others AS (SELECT started_at, hints, won_at, coached FROM games INDEXED BY games_by_deal
				WHERE player_id = ?1 AND variant = ?2 AND deal = ?3 AND uid != ?4),
			note AS (SELECT tried, coached, closed_at FROM deal_notes WHERE player_id = ?1 AND variant = ?2 AND deal = ?3)
		INSERT INTO places (player_id, `+placeColumns+`)
		SELECT ?1, ?2, ?3,
			coalesce((SELECT date(day, '-6 days', 'weekday 1') FROM daily_deals WHERE variant = ?2 AND deal = ?3), ''),
			?5, ?6, ?7, ?8, ?9,
			?10 OR EXISTS (SELECT 1 FROM others WHERE started_at > 0 OR hints > 0) OR EXISTS (SELECT 1 FROM note WHERE tried),
			?11 OR EXISTS (SELECT 1 FROM others WHERE coached) OR EXISTS (SELECT 1 FROM note WHERE coached)
		WHERE NOT EXISTS (SELECT 1 FROM others WHERE won_at > 0 AND NOT coached)
			AND NOT EXISTS (SELECT 1 FROM note WHERE closed_at IS NOT NULL)
		ON CONFLICT DO NOTHING`,
		g.Player, g.Variant, g.Deal, g.UID, g.WonAt, g.ElapsedMS/1000, g.Cursor, g.Undos, g.Hints, g.Retry, g.DealCoached)
	return err
}

// WithdrawGame deletes a game at its player's request. See withdraw.
func (tx *Tx) WithdrawGame(player int64, uid string) error {
	_, err := tx.withdraw(`SELECT id FROM games WHERE player_id = ?1 AND uid = ?2`, player, uid)
	return err
}

// WithdrawGames deletes up to n games of a variant at their player's request, and returns how many. See withdraw.
func (tx *Tx) WithdrawGames(player int64, variant string, n int) (int, error) {
	return tx.withdraw(`SELECT id FROM games INDEXED BY games_by_deal WHERE player_id = ?1 AND variant = ?2 LIMIT ?3`, player, variant, n)
}

// withdraw deletes the games that a query selects, with their places. It leaves a note of
// each deal that was played, so that deleting a game does not buy a second first try.
// Imported games count too: an import may replace a game played here, or be played on.
func (tx *Tx) withdraw(ids string, args ...any) (int, error) {
	games := ` FROM games WHERE id IN (` + ids + `)`
	if err := tx.execEach([]string{
		`INSERT INTO deal_notes (player_id, variant, deal, tried, coached, closed_at)
			SELECT player_id, variant, deal, 1, coached OR deal_coached, iif(won_at > 0 AND NOT coached, won_at, NULL)` + games + `
			AND (started_at > 0 OR hints > 0 OR coached)` + mergeNote,
		`DELETE FROM places WHERE player_id = ?1 AND (variant, deal, won_at) IN (SELECT variant, deal, won_at` + games + `)`,
	}, args...); err != nil {
		return 0, err
	}
	return rowsChanged(tx.exec(`DELETE`+games, args...))
}

// MergePlaces copies one player's places and notes to another. Of two places
// on a deal the earlier stays, and none that was won after either player gave it up.
func (tx *Tx) MergePlaces(from, to int64) error {
	return tx.execEach([]string{
		`INSERT INTO deal_notes (player_id, variant, deal, tried, coached, closed_at, challenger)
			SELECT ?2, variant, deal, tried, coached, closed_at, challenger FROM deal_notes WHERE player_id = ?1` + mergeNote,
		`DELETE FROM places WHERE player_id = ?2 AND won_at > (SELECT won_at FROM places AS other
			WHERE other.player_id = ?1 AND other.variant = places.variant AND other.deal = places.deal)`,
		`INSERT INTO places (player_id, ` + placeColumns + `) SELECT ?2, ` + placeColumns + ` FROM places WHERE player_id = ?1
			ON CONFLICT DO NOTHING`,
		`DELETE FROM places WHERE player_id = ?2 AND won_at > (SELECT closed_at FROM deal_notes AS note
			WHERE note.player_id = ?2 AND note.variant = places.variant AND note.deal = places.deal)`,
	}, from, to)
}

// MarkPlaces adds to a player's places the marks that a merge or an import has given to their wins.
func (tx *Tx) MarkPlaces(player int64) error {
	const ofWin = ` FROM games INDEXED BY games_by_deal
		WHERE player_id = ?1 AND variant = places.variant AND deal = places.deal AND won_at = places.won_at`
	return tx.execEach([]string{
		`UPDATE places SET retry = 1 WHERE player_id = ?1 AND NOT retry AND EXISTS (SELECT 1` + ofWin + ` AND retry)`,
		`UPDATE places SET after_coach = 1 WHERE player_id = ?1 AND NOT after_coach AND EXISTS (SELECT 1` + ofWin + ` AND deal_coached)`,
	}, player)
}

// GiveUpPlace makes sure that no later win of a deal takes a place for the player. Watching
// a win shows the hidden cards, as the coach does, so the note is coached without being tried.
func (tx *Tx) GiveUpPlace(player int64, variant string, deal engine.Deal, now game.Moment) error {
	_, err := tx.exec(`INSERT INTO deal_notes (player_id, variant, deal, coached, closed_at) VALUES (?, ?, ?, 1, ?)`+mergeNote,
		player, variant, deal, now)
	return err
}

// SetChallenger stores whose result on a deal a player has set out to beat.
func (tx *Tx) SetChallenger(player int64, variant string, deal engine.Deal, challenger int64) error {
	_, err := tx.exec(`INSERT INTO deal_notes (player_id, variant, deal, challenger) VALUES (?, ?, ?, ?)`+mergeNote, player, variant, deal, challenger)
	return err
}

// SetListed stores whether a player appears on the leaderboards, or returns ErrNotFound.
func (tx *Tx) SetListed(player int64, listed bool) error {
	return changedOne(tx.exec(`UPDATE players SET listed = ? WHERE id = ?`, listed, player))
}
