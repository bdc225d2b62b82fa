package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"arachnid/internal/recent"
)

const sessionsCached = 12_000

type sessionHash = [sha256.Size]byte

type cachedSession struct {
	player int64
	seen   Moment
}

// A sessionCache keeps a query off the path of every request. SQLite itself
// reports each row that changes, so no statement, nor a cascade, can leave it stale.
type sessionCache struct {
	rows    *recent.Map[sessionHash, cachedSession]
	changed []sessionHash // by the transaction in progress; the writer's alone

	mu    sync.Mutex
	drops uint64
}

func watchSessions(conn *sql.Conn) (*sessionCache, error) {
	c := &sessionCache{rows: recent.NewMap[sessionHash, cachedSession](sessionsCached)}
	return c, conn.Raw(func(driverConn any) error {
		driverConn.(sqlite.HookRegisterer).RegisterPreUpdateHook(c.note)
		return nil
	})
}

func (c *sessionCache) note(change sqlite.SQLitePreUpdateData) {
	if change.TableName != "sessions" || change.Op == sqlite3.SQLITE_INSERT {
		return
	}
	old := make([]any, 1) // id_hash
	if change.Old(old...) == nil {
		if hash, _ := old[0].([]byte); len(hash) == sha256.Size {
			c.changed = append(c.changed, sessionHash(hash))
		}
	}
}

// dropChanged runs after a transaction, before any of its writes returns.
func (c *sessionCache) dropChanged() {
	if len(c.changed) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.drops++
	for _, hash := range c.changed {
		c.rows.Delete(hash)
	}
	c.changed = nil
}

// Session is Reader.Session, from memory if the session was used lately.
func (s *Store) Session(ctx context.Context, id string) (player int64, seen time.Time, err error) {
	c, hash := s.writer.sessions, sha256.Sum256([]byte(id))
	if row, ok := c.rows.Get(hash); ok {
		return row.player, row.seen.Time(), nil
	}
	c.mu.Lock()
	drops := c.drops
	c.mu.Unlock()

	player, seen, err = s.Reader.Session(ctx, id)

	c.mu.Lock()
	defer c.mu.Unlock()
	// After a drop meanwhile, what was read may be out of date already.
	if err == nil && player != 0 && c.drops == drops {
		c.rows.Put(hash, cachedSession{player, MomentOf(seen)})
	}
	return player, seen, err
}
