package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRestoreKeepsWhatItReplacesWithItsLog(t *testing.T) {
	live := openFolder(t, t.TempDir())
	succeed(t, addPlayers(live, 3))
	dir := crashedCopy(t, live)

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

	_, err = Restore(t.Context(), dir, bytes.NewReader(contentsOf(t, kept)), nil)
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

func TestRestoreReadsTheLogBesideACopiedDatabase(t *testing.T) {
	live, dir := openFolder(t, t.TempDir()), t.TempDir()
	succeed(t, addPlayers(live, 3))
	copied := filepath.Join(crashedCopy(t, live), FileName)
	kept, err := Restore(t.Context(), dir, bytes.NewReader(contentsOf(t, copied)), bytes.NewReader(contentsOf(t, copied+"-wal")))
	succeed(t, err)
	if n := playersIn(t, openFolder(t, dir)); n != 3 || kept != "" {
		t.Errorf("%d players, and it kept %q", n, kept)
	}
}

func TestARestoreKilledAfterAnyStepLeavesAWholeDatabase(t *testing.T) {
	live := openFolder(t, t.TempDir())
	succeed(t, addPlayers(live, 3))
	backup := fileWithPlayers(t, 5)
	for done, last := 0, false; !last; done++ {
		dir := crashedCopy(t, live)
		kept, err := backupPath(dir, "replaced.db")
		succeed(t, err)
		steps := swapSteps(t.Context(), filepath.Join(dir, FileName), filepath.Join(folderWith(t, backup), FileName), kept)
		for _, step := range steps[:done] {
			succeed(t, step())
		}
		want := 3
		if last = done == len(steps); last {
			want = 5
		}
		if n := playersIn(t, openFolder(t, dir)); n != want {
			t.Errorf("after %d steps there are %d players, want %d", done, n, want)
		}
	}
}

func TestRestoreKeepsTheLogOfADatabaseThatItCannotRead(t *testing.T) {
	dir := folderWith(t, nil)
	succeed(t, os.WriteFile(filepath.Join(dir, FileName+"-wal"), []byte("the last moves"), 0o600))
	kept, err := Restore(t.Context(), dir, bytes.NewReader(fileWithPlayers(t, 2)), nil)
	succeed(t, err)
	if exists(filepath.Join(dir, FileName+"-wal")) || string(contentsOf(t, kept+"-wal")) != "the last moves" {
		t.Error("the log did not move with its database")
	}
}
