package store

import "context"

const defaultMinFree = 64 << 20

// Limits keep one player, or the backups, from filling the disk.
type Limits struct {
	// MinFreeBytes is the free space that imports and backups leave for play.
	// 0 means 64 MiB, or a quarter of the disk if that is less.
	MinFreeBytes int64
}

func (l Limits) minFree(d disk) int64 {
	if l.MinFreeBytes > 0 {
		return l.MinFreeBytes
	}
	return min(defaultMinFree, d.size/4)
}

// enableAutoVacuum makes the file shrink when games are deleted. SQLite can turn that
// on only by rewriting the file, which needs room for two more copies. Without the
// room, deleted games' pages are still reused, and the next start tries again.
func (s *Store) enableAutoVacuum(ctx context.Context) {
	var enabled bool
	if s.writer.conn.QueryRowContext(ctx, `PRAGMA auto_vacuum`).Scan(&enabled) != nil || enabled {
		return
	}
	if d := diskOf(s.dir); !s.Created && d.check(2*fileSize(s.path()), s.limits.minFree(d)) != nil {
		return
	}
	_, _ = s.writer.conn.ExecContext(ctx, `PRAGMA auto_vacuum = FULL; VACUUM`)
	if fileSize(s.path()+"-wal") > 1<<20 { // the log now holds a copy of the whole file
		_, _ = s.writer.conn.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
}
