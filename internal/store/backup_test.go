package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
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

	for round := range 6 {
		succeed(t, addPlayers(s, 7))
		before, dir := playersIn(t, s), t.TempDir()
		if round%2 == 0 {
			succeed(t, Backup(t.Context(), s.dir, filepath.Join(dir, FileName), Limits{}))
		} else {
			var streamed bytes.Buffer
			succeed(t, StreamBackup(t.Context(), s.dir, &streamed))
			dir = folderWith(t, streamed.Bytes())
		}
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
	for _, name := range []string{FileName, FileName + "-wal", LockName} {
		if err := Backup(t.Context(), s.dir, filepath.Join(s.dir, name), Limits{}); err == nil {
			t.Errorf("%s was replaced", name)
		}
	}
}

func TestAFailedBackupLeavesTheLastOne(t *testing.T) {
	dir, to := folderWith(t, damagedFiles(t)["a page overwritten"]), filepath.Join(t.TempDir(), "copy.db")
	succeed(t, os.WriteFile(to, []byte("the last"), 0o600))
	if err := Backup(t.Context(), dir, to, Limits{}); !errors.Is(err, ErrDamaged) {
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

func TestRotationSparesTheLastBackupThatHoldsGames(t *testing.T) {
	s := openFolder(t, t.TempDir())
	backUp := func(days ...int) {
		for _, day := range days {
			_, err := s.DailyBackup(t.Context(), time.Date(2026, time.March, day, 0, 0, 0, 0, time.UTC), 2)
			succeed(t, err)
		}
	}
	check := func(want ...string) {
		t.Helper()
		if got := namesIn(t, filepath.Join(s.dir, BackupFolder)); !slices.Equal(got, want) {
			t.Errorf("kept %v, want %v", got, want)
		}
	}
	addGames(t, s, 1)
	backUp(1, 2)
	succeed(t, s.Write(func(tx *Tx) error { return tx.execEach([]string{`DELETE FROM players`}) }))
	backUp(3, 4, 5, 6)
	check("daily-2026-03-02.db", "daily-2026-03-05.db", "daily-2026-03-06.db")
	addGames(t, s, 1)
	backUp(7)
	check("daily-2026-03-06.db", "daily-2026-03-07.db")
}

func TestADamagedDatabaseIsNotStreamed(t *testing.T) {
	for name, file := range damagedFiles(t) {
		var out bytes.Buffer
		if err := StreamBackup(t.Context(), folderWith(t, file), &out); !errors.Is(err, ErrDamaged) || out.Len() > 0 {
			t.Errorf("%s: got %v, after %d bytes", name, err, out.Len())
		}
	}
}

func TestABackupRemovesAbandonedStagingAndNoOther(t *testing.T) {
	s, to := openFolder(t, t.TempDir()), t.TempDir()
	inUse, err := newStaging(to)
	succeed(t, err)
	defer inUse.remove()
	killed, err := newStaging(to)
	succeed(t, err)
	succeed(t, killed.lock.Unlock())

	succeed(t, Backup(t.Context(), s.dir, filepath.Join(to, "copy.db"), Limits{}))
	if got, want := namesIn(t, to), []string{filepath.Base(inUse.dir), "copy.db"}; !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestABackupLeavesTheMinimumFree(t *testing.T) {
	s, err := OpenWithLimits(t.Context(), t.TempDir(), Limits{MinFreeBytes: 1 << 60})
	succeed(t, err)
	defer s.Close()
	if _, err := s.DailyBackup(t.Context(), time.Now(), 7); !errors.Is(err, ErrDiskFull) {
		t.Errorf("got %v", err)
	}
	if got := namesIn(t, filepath.Join(s.dir, BackupFolder)); len(got) > 0 {
		t.Errorf("it left %v", got)
	}
}
