package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const dailyName = "daily-2006-01-02.db"

// DailyBackup makes today's backup unless it exists, and returns its path, or "" if it made none.
// It then removes all but the newest keep daily backups, sparing the last one that holds games.
func (s *Store) DailyBackup(ctx context.Context, now time.Time, keep int) (made string, err error) {
	today, err := backupPath(s.dir, now.Format(dailyName))
	if err != nil {
		return "", err
	}
	if !exists(today) {
		if err := Backup(ctx, s.dir, today, s.limits); err != nil {
			return "", err
		}
		made = today
	}
	// Today's counts as the newest, even if a wrong clock has left later dates.
	older := slices.DeleteFunc(dailyBackups(s.dir), func(path string) bool { return path == today })
	all := append([]string{today}, older...)
	if len(all) <= keep {
		return made, nil
	}
	spared, err := firstWithGames(ctx, all)
	if err != nil {
		return made, err
	}
	for _, path := range all[max(keep, 1):] {
		if path != spared {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return made, err
}

// LastDailyBackup returns when the newest daily backup was written, or the zero time.
func (s *Store) LastDailyBackup() (at time.Time) {
	for _, path := range dailyBackups(s.dir) {
		if written := modTime(path); written.After(at) {
			at = written
		}
	}
	return at
}

func dailyBackups(dir string) []string {
	return slices.DeleteFunc(allBackups(dir), func(path string) bool {
		_, err := time.Parse(dailyName, filepath.Base(path))
		return err != nil
	})
}

var dateInName = regexp.MustCompile(`\d{4}-\d\d-\d\d`)

// allBackups lists the databases in the backup folder, newest first. The date
// in a name counts before the file's own, which copying the folder resets.
func allBackups(dir string) []string {
	date := func(path string) string {
		return cmp.Or(dateInName.FindString(filepath.Base(path)), modTime(path).Format(time.DateOnly))
	}
	paths := entriesMatching(filepath.Join(dir, BackupFolder), "*.db")
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(cmp.Compare(date(b), date(a)), modTime(b).Compare(modTime(a)))
	})
	return paths
}

func modTime(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// firstWithGames returns the first of the backups that holds a game, or "".
func firstWithGames(ctx context.Context, backups []string) (string, error) {
	for _, path := range backups {
		switch holds, err := holdsGames(ctx, path); {
		case err != nil:
			return "", fmt.Errorf("cannot read the backup %s: %w", path, err)
		case holds:
			return path, nil
		}
	}
	return "", nil
}

// holdsGames is false for a file that is damaged, or is not an Arachnid database.
func holdsGames(ctx context.Context, path string) (holds bool, err error) {
	// This gets the system's own reason for an unreadable file, which SQLite hides.
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	_ = file.Close()
	db, err := openUnchanging(path)
	if err != nil {
		return false, err
	}
	defer db.Close()
	err = db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM games)`).Scan(&holds)
	e, fromSQLite := errors.AsType[*sqlite.Error](err)
	noSuchTable := fromSQLite && e.Code() == sqlite3.SQLITE_ERROR
	if noSuchTable || errors.Is(asDamage(err), ErrDamaged) {
		return false, nil
	}
	return holds, err
}
