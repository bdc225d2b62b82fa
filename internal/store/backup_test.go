package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestBackupIsConsistentWhileWritesGoOn(t *testing.T) {
	s := openFolder(t, t.TempDir())
	key, err := s.SessionKey(t.Context())
	succeed(t, err)
	var writers sync.WaitGroup
	stop := make(chan struct{})
	writers.Go(func() {
		for {
			select {
			case <-stop:
				return
			default:
				if err := addPlayers(s, 7); err != nil {
					t.Error(err)
				}
			}
		}
	})
	defer writers.Wait()
	defer close(stop)

	for range 5 {
		succeed(t, addPlayers(s, 7))
		before, dir := playersIn(t, s), t.TempDir()
		succeed(t, Backup(t.Context(), s.dir, filepath.Join(dir, FileName)))
		copied := openFolder(t, dir)
		if n := playersIn(t, copied); n < before || n%7 != 0 {
			t.Errorf("the copy has %d players: want at least %d, in whole transactions of 7", n, before)
		}
		if got, _ := copied.SessionKey(t.Context()); !bytes.Equal(got, key) {
			t.Error("the copy has another session key")
		}
	}
}

func TestBackupNeverReplacesTheDatabase(t *testing.T) {
	s := openFolder(t, t.TempDir())
	for _, name := range []string{FileName, FileName + "-wal", lockName} {
		if err := Backup(t.Context(), s.dir, filepath.Join(s.dir, name)); err == nil {
			t.Errorf("%s was replaced", name)
		}
	}
}

func TestAFailedBackupLeavesTheLastOne(t *testing.T) {
	dir, to := folderWith(t, damagedFiles(t)["a page overwritten"]), filepath.Join(t.TempDir(), "copy.db")
	succeed(t, os.WriteFile(to, []byte("the last"), 0o600))
	if err := Backup(t.Context(), dir, to); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
	if got, names := contentsOf(t, to), namesIn(t, filepath.Dir(to)); string(got) != "the last" || len(names) != 1 {
		t.Errorf("it left %v, and %.20q in the file", names, got)
	}
}

func TestDailyBackupsKeepTheNewest(t *testing.T) {
	s := openFolder(t, t.TempDir())
	mine, err := backupPath(s.dir, "daily-mine.db")
	succeed(t, err)
	succeed(t, os.WriteFile(mine, nil, 0o600))
	made := 0
	for hours := 0; hours < 5*24; hours += 8 {
		path, err := s.DailyBackup(t.Context(), time.Date(2026, time.March, 29, hours, 0, 0, 0, time.UTC), 3)
		succeed(t, err)
		if path != "" {
			made++
		}
	}
	want := []string{"daily-2026-03-31.db", "daily-2026-04-01.db", "daily-2026-04-02.db", "daily-mine.db"}
	if got := namesIn(t, filepath.Dir(mine)); made != 5 || !slices.Equal(got, want) {
		t.Errorf("made %d in five days, and kept %v", made, got)
	}
}

func TestRestoreKeepsWhatItReplacesWithItsLog(t *testing.T) {
	live := openFolder(t, t.TempDir())
	succeed(t, addPlayers(live, 3))
	// A copy of an open folder is what a crash leaves: the players are only in the log.
	dir := t.TempDir()
	succeed(t, os.CopyFS(dir, os.DirFS(live.dir)))

	kept, err := Restore(t.Context(), dir, bytes.NewReader(fileWithPlayers(t, 5)), nil)
	succeed(t, err)
	s := openFolder(t, dir)
	if n := playersIn(t, s); n != 5 {
		t.Errorf("%d players after the restore", n)
	}
	if _, err := Restore(t.Context(), dir, bytes.NewReader(fileWithPlayers(t, 1)), nil); !errors.Is(err, ErrInUse) {
		t.Errorf("a restore under a running server gives %v", err)
	}
	succeed(t, s.Close())

	_, err = Restore(t.Context(), dir, bytes.NewReader(contentsOf(t, kept)), bytes.NewReader(contentsOf(t, kept+"-wal")))
	succeed(t, err)
	if n := playersIn(t, openFolder(t, dir)); n != 3 {
		t.Errorf("%d players after restoring what was replaced", n)
	}
}

func TestRestoreRefusesABadFile(t *testing.T) {
	good := fileWithPlayers(t, 2)
	bad := damagedFiles(t)
	bad["empty"], bad["foreign"], bad["newer"] = nil, fileMadeBy(t, `CREATE TABLE notes (text)`), newerFile(t)
	for name, file := range bad {
		dir := folderWith(t, good)
		_, err := Restore(t.Context(), dir, bytes.NewReader(file), nil)
		if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrForeign) && !errors.Is(err, ErrNewer) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(contentsOf(t, filepath.Join(dir, FileName)), good) || len(namesIn(t, filepath.Join(dir, BackupFolder))) > 0 {
			t.Errorf("%s: the folder has changed", name)
		}
	}
}

func TestRestoreReplacesADamagedDatabase(t *testing.T) {
	dir := folderWith(t, []byte(strings.Repeat("rubbish", 999)))
	kept, err := Restore(t.Context(), dir, bytes.NewReader(fileWithPlayers(t, 2)), nil)
	succeed(t, err)
	if n := playersIn(t, openFolder(t, dir)); n != 2 || !bytes.HasPrefix(contentsOf(t, kept), []byte("rubbish")) {
		t.Errorf("%d players, and the damaged file is at %s", n, kept)
	}
}
