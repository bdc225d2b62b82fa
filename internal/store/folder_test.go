package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"arachnid/internal/game"
)

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openFolder(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	succeed(t, err)
	t.Cleanup(func() { succeed(t, s.Close()) })
	return s
}

func addPlayers(s *Store, n int) error {
	return s.Write(func(tx *Tx) (err error) {
		for i := 0; i < n && err == nil; i++ {
			_, err = tx.exec(`INSERT INTO players (created_at) VALUES (1)`)
		}
		return err
	})
}

func playersIn(t testing.TB, s *Store) (n int) {
	t.Helper()
	succeed(t, s.queryRow(t.Context(), `SELECT count(*) FROM players`).Scan(&n))
	return n
}

func contentsOf(t testing.TB, path string) []byte {
	t.Helper()
	contents, err := os.ReadFile(path)
	succeed(t, err)
	return contents
}

func namesIn(t testing.TB, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	succeed(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func folderWith(t testing.TB, database []byte) string {
	t.Helper()
	dir := t.TempDir()
	succeed(t, os.WriteFile(filepath.Join(dir, FileName), database, 0o600))
	return dir
}

func fileWithPlayers(t testing.TB, n int) []byte {
	t.Helper()
	s := openFolder(t, t.TempDir())
	succeed(t, addPlayers(s, n))
	succeed(t, s.Close())
	return contentsOf(t, filepath.Join(s.dir, FileName))
}

func fileMadeBy(t testing.TB, script string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	db, err := openFile(path, "")
	succeed(t, err)
	_, err = db.Exec(script)
	succeed(t, err)
	succeed(t, db.Close())
	return contentsOf(t, path)
}

func newerFile(t testing.TB) []byte {
	return fileMadeBy(t, fmt.Sprintf(`CREATE TABLE later (x); PRAGMA user_version = %d`, Format()+1))
}

func damagedFiles(t testing.TB) map[string][]byte {
	const page = 4096
	good := fileWithPlayers(t, 3000)
	overwritten := bytes.Clone(good)
	copy(overwritten[len(good)-2*page:], bytes.Repeat([]byte{0xA5}, page))
	return map[string][]byte{
		"a page overwritten": overwritten,
		"cut short":          good[:len(good)-page],
		"not a database":     bytes.Repeat([]byte("text\n"), 2000),
	}
}

// addGames gives a new player that many games, each of about a kilobyte.
func addGames(t testing.TB, s *Store, n int) (player int64) {
	t.Helper()
	succeed(t, s.Write(func(tx *Tx) (err error) {
		player, err = tx.AddPlayer(t.Context(), 1)
		for i := 0; i < n && err == nil; i++ {
			g := Game{Player: player, State: game.State{UID: fmt.Sprint(i), Variant: "scorpion", Deal: "1"}}
			g.Line = make([]byte, 1000)
			_, err = tx.SaveGame(&g)
		}
		return err
	}))
	return player
}

// crashedCopy returns a folder as a kill would leave it: the latest writes are only in the write-ahead log.
func crashedCopy(t testing.TB, s *Store) string {
	t.Helper()
	dir := t.TempDir()
	succeed(t, os.CopyFS(dir, os.DirFS(s.dir)))
	return dir
}
