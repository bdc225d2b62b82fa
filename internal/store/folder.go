package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// The contents of a data folder.
const (
	FileName     = "arachnid.db"
	BackupFolder = "backups"
	lockName     = "arachnid.lock"
)

// ErrInUse is the error for a data folder that a running server holds.
var ErrInUse = errors.New("another Arachnid is using the data folder")

// claim makes the data folder if it is missing, and locks it. A server keeps
// games in memory, so a second on the same folder would overwrite its moves.
// The system drops the lock when the process ends, however it ends.
func claim(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// This gets the system's own reason for an unwritable folder, which SQLite hides.
	probe, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return nil, cannotWriteIn(dir, err)
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("%w %s", ErrInUse, dir)
	}
	if err != nil {
		return nil, err
	}
	// Copies that a crash cut short. The folder's name is no pattern, so Glob will not do.
	backups := filepath.Join(dir, BackupFolder)
	entries, _ := os.ReadDir(backups)
	for _, entry := range entries {
		if partial, _ := filepath.Match(partialPattern, entry.Name()); partial {
			_ = os.RemoveAll(filepath.Join(backups, entry.Name()))
		}
	}
	return lock, nil
}

// cannotWriteIn names the folder, in place of the temporary file that could not be made there.
func cannotWriteIn(dir string, err error) error {
	if e, ok := errors.AsType[*os.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write in %s: %w", dir, err)
}

// backupPath returns the path for a file in the folder of backups, which it makes.
func backupPath(dir, name string) (string, error) {
	folder := filepath.Join(dir, BackupFolder)
	return filepath.Join(folder, name), os.MkdirAll(folder, 0o700)
}

// publish gives a finished file its name, so that even after a power cut the
// name holds either the whole of it or what it held before.
func publish(from, to string) error {
	if err := syncPath(from, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if runtime.GOOS == "windows" { // where a folder cannot be synced
		return nil
	}
	return syncPath(filepath.Dir(to), os.O_RDONLY)
}

func syncPath(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
