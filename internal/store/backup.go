package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	partialPattern = ".arachnid-partial-*"
	dailyName      = "daily-2006-01-02.db"
)

// Backup writes a consistent copy of a data folder's database, session key
// included, while a server may be writing to it. The copy is checked, and only
// then replaces whatever had its name.
func Backup(ctx context.Context, dir, to string) error {
	path := filepath.Join(dir, FileName)
	// Stat, and never Open: closing a second handle would drop this process's locks on the file.
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if isOwnFile(dir, to) {
		return fmt.Errorf("%s is one of the server's own files", to)
	}
	staging, err := os.MkdirTemp(filepath.Dir(to), partialPattern)
	if err != nil {
		return cannotWriteIn(filepath.Dir(to), err)
	}
	defer os.RemoveAll(staging)
	partial, err := filepath.Abs(filepath.Join(staging, FileName))
	if err != nil {
		return err
	}
	if err := createPrivate(partial); err != nil {
		return err
	}

	db, err := openFile(path, readerSettings)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, partial)
	if err := errors.Join(asDamage(err), db.Close()); err != nil {
		return err
	}
	copied, err := openFile(partial, readerSettings)
	if err != nil {
		return err
	}
	if err := errors.Join(checkPages(ctx, copied, quickCheck), copied.Close()); err != nil {
		return err
	}
	return publish(partial, to)
}

func isOwnFile(dir, path string) bool {
	file, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, name := range []string{FileName, FileName + "-wal", FileName + "-shm", lockName} {
		if own, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(file, own) {
			return true
		}
	}
	return false
}

// DailyBackup makes the day's backup, unless it is there, and returns its path
// or "". Then it removes all but the newest few daily backups, and no other file.
func (s *Store) DailyBackup(ctx context.Context, now time.Time, keep int) (made string, err error) {
	today, err := backupPath(s.dir, now.Format(dailyName))
	if err != nil {
		return "", err
	}
	if !exists(today) {
		if err := Backup(ctx, s.dir, today); err != nil {
			return "", err
		}
		made = today
	}
	entries, err := os.ReadDir(filepath.Dir(today))
	var others []string // oldest first
	for _, entry := range entries {
		// Today's stays even if a wrong clock has left later ones.
		if _, err := time.Parse(dailyName, entry.Name()); err == nil && entry.Name() != filepath.Base(today) {
			others = append(others, filepath.Join(filepath.Dir(today), entry.Name()))
		}
	}
	for ; len(others) >= max(keep, 1); others = others[1:] {
		err = errors.Join(err, os.Remove(others[0]))
	}
	return made, err
}
