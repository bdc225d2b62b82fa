package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Restore checks a backup and makes it the data folder's database. What it
// replaces, even if damaged, moves to the folder of backups: kept is its new
// path, or "" if there was none. If the backup is refused, nothing has changed.
//
// A file from a server that did not stop cleanly has its last moves in a
// write-ahead log, which is wal. For a file that Backup wrote, that is nil.
func Restore(ctx context.Context, dir string, backup, wal io.Reader) (kept string, err error) {
	lock, err := claim(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	kept, err = backupPath(dir, time.Now().UTC().Format("replaced-2006-01-02-150405.000.db"))
	if err != nil {
		return "", err
	}
	staging, err := os.MkdirTemp(filepath.Dir(kept), partialPattern)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, FileName)
	if err := stage(ctx, staged, backup, wal); err != nil {
		return "", err
	}

	path := filepath.Join(dir, FileName)
	if !exists(path) {
		if err := removeLogs(path); err != nil {
			return "", err
		}
		return "", publish(staged, path)
	}
	// A log that stayed behind would be replayed into the wrong database.
	for _, suffix := range []string{"", "-wal", "-journal"} {
		if exists(path + suffix) {
			if err := publish(path+suffix, kept+suffix); err != nil {
				return "", err
			}
		}
	}
	if err := removeLogs(path); err != nil {
		return kept, err
	}
	return kept, publish(staged, path)
}

// stage copies a backup into one file that needs no log, and checks it.
func stage(ctx context.Context, path string, backup, wal io.Reader) error {
	if err := copyTo(path, backup); err != nil {
		return err
	}
	if wal != nil {
		if err := copyTo(path+"-wal", wal); err != nil {
			return err
		}
	}
	format, err := inspect(ctx, path, fullCheck, Format())
	if err != nil {
		return err
	}
	if format == 0 {
		return fmt.Errorf("%w (it is empty)", ErrForeign)
	}
	db, err := openFile(path, "mode=rw")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	return errors.Join(err, db.Close())
}

func copyTo(path string, from io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return errors.Join(err, file.Close())
}

func removeLogs(path string) error {
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}
