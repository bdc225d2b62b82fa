package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"
	"time"

	"arachnid/internal/game"
)

const maxAgentBytes = 300

// SessionKey returns the key that signs cookies, making it on the first call.
// It lives in the database so that it survives restarts and is in every backup.
func (s *Store) SessionKey(ctx context.Context) ([]byte, error) {
	var key []byte
	err := s.queryRow(ctx, `SELECT value FROM secrets WHERE name = 'session_key'`).Scan(&key)
	if !errors.Is(err, ErrNotFound) {
		return key, err
	}
	key = make([]byte, 32)
	rand.Read(key)
	return key, s.Write(func(tx *Tx) error {
		_, err := tx.exec(`INSERT INTO secrets (name, value) VALUES ('session_key', ?)`, key)
		return err
	})
}

// Only a hash of a session's id is stored, so a copy of the database does not
// give access to anyone's games.
func hashID(id string) []byte {
	sum := sha256.Sum256([]byte(id))
	return sum[:]
}

// Session returns a session's player and when it was last used. The player is
// 0 if the session is not stored.
func (r Reader) Session(ctx context.Context, id string) (player int64, seen time.Time, err error) {
	var at game.Moment
	err = r.queryRow(ctx, `SELECT player_id, seen_at FROM sessions WHERE id_hash = ?`, hashID(id)).Scan(&player, &at)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return player, at.Time(), err
}

// KeepSession records that a session was used, and returns its player. A browser's first
// session gets a new player if it is not stored yet. For a later one that gives ErrNotFound.
func (s *Store) KeepSession(ctx context.Context, id, agent string, now time.Time) (player int64, err error) {
	err = s.Write(func(tx *Tx) error {
		if player, _, err = tx.Session(ctx, id); err != nil {
			return err
		}
		if player != 0 {
			return changedOne(tx.exec(`UPDATE sessions SET seen_at = ?, agent = ? WHERE id_hash = ?`, game.MomentOf(now), shortAgent(agent), hashID(id)))
		}
		if strings.Contains(id, "/") {
			return ErrNotFound
		}
		if player, err = tx.AddPlayer(ctx, game.MomentOf(now)); err != nil {
			return err
		}
		_, err = tx.exec(`INSERT INTO sessions (id_hash, browser, player_id, created_at, seen_at, agent) VALUES (?1, ?1, ?2, ?3, ?3, ?4)`,
			hashID(id), player, game.MomentOf(now), shortAgent(agent))
		return err
	})
	if err != nil {
		return 0, err
	}
	return player, nil
}

func shortAgent(agent string) string {
	return strings.ToValidUTF8(agent[:min(len(agent), maxAgentBytes)], "")
}
