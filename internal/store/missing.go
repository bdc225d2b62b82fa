package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"arachnid/migrations"
)

// A MissingError is Open's refusal to start a new site beside backups that hold
// games. Players would lose their games, and rotation would delete the backups.
type MissingError struct {
	Backup string // the newest backup that holds games
}

func (*MissingError) Error() string {
	return "the database is missing or empty, but there are backups that hold games"
}

// ErrNotEmpty is StartAfresh's error for a folder that has a database.
var ErrNotEmpty = errors.New("the data folder has a database")

// checkNoBackupHoldsGames returns a *MissingError if one does.
func checkNoBackupHoldsGames(ctx context.Context, dir string) error {
	backup, err := firstWithGames(ctx, allBackups(dir))
	if backup != "" {
		return &MissingError{Backup: backup}
	}
	return err
}

// StartAfresh creates the empty database that Open refuses to create beside
// backups. It returns the path of the newest backup that holds games, or "".
// If that was a daily backup it is renamed, so that rotation never removes it.
func StartAfresh(ctx context.Context, dir string) (kept string, err error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return "", err
	}
	s, to := &Store{dir: dir, lock: lock}, schemaOf(migrations.Files)
	defer func() { err = errors.Join(err, s.Close()) }()

	format, err := inspect(ctx, s.path(), quickCheck, len(to.names))
	if err != nil {
		return "", err
	}
	if format != 0 {
		return "", ErrNotEmpty
	}
	if kept, err = firstWithGames(ctx, allBackups(dir)); err != nil {
		return "", err
	}
	if slices.Contains(dailyBackups(dir), kept) {
		daily := kept
		kept = filepath.Join(filepath.Dir(daily), time.Now().UTC().Format(replacedName))
		if err := os.Rename(daily, kept); err != nil {
			return "", err
		}
	}
	return kept, s.connect(ctx, to, 0)
}
