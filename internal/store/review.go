package store

import "context"

// Review returns what is stored of a game's review, or ErrNotFound.
func (r Reader) Review(ctx context.Context, player int64, gameUID string) (review []byte, err error) {
	err = r.queryRow(ctx, `SELECT review FROM reviews JOIN games ON id = game_id WHERE player_id = ? AND uid = ?`,
		player, gameUID).Scan(&review)
	return review, err
}

// SaveReview stores a game's review in place of any other. It does nothing if the game is gone.
func (tx *Tx) SaveReview(player int64, gameUID string, review []byte) error {
	_, err := tx.exec(`INSERT OR REPLACE INTO reviews (game_id, review) SELECT id, ? FROM games WHERE player_id = ? AND uid = ?`,
		review, player, gameUID)
	return err
}
