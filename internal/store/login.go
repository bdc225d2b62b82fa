package store

import (
	"context"

	"arachnid/internal/game"
)

// AddLogin stores the session of a user whom a proxy has signed in, with a new
// player of that name. If the session is already stored, it does nothing.
func (tx *Tx) AddLogin(ctx context.Context, session, login, name string, now game.Moment) error {
	player, _, err := tx.Session(ctx, session)
	if err != nil || player != 0 {
		return err
	}
	if player, err = tx.AddPlayer(ctx, now); err != nil {
		return err
	}
	if err := tx.Rename(player, name); err != nil {
		return err
	}
	_, err = tx.exec(`INSERT INTO sessions (id_hash, browser, player_id, created_at, seen_at, agent, login) VALUES (?1, ?1, ?2, ?3, ?3, '', ?4)`,
		hashID(session), player, now, login)
	return err
}

// HasLogin reports whether a player belongs to a user whom a proxy signs in.
func (r Reader) HasLogin(ctx context.Context, player int64) (has bool, err error) {
	err = r.queryRow(ctx, `SELECT EXISTS (SELECT 1 FROM sessions WHERE player_id = ? AND login != '')`, player).Scan(&has)
	return has, err
}
