package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"arachnid/internal/game"
)

func openEmpty(t *testing.T) *Store {
	t.Helper()
	return openFolder(t, t.TempDir()+"/a folder?#%20")
}

// The driver ignores a misspelt setting, so each is read back.
func TestTheWriterIsDurable(t *testing.T) {
	s := openEmpty(t)
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "busy_timeout": "5000", "journal_size_limit": "16777216"} {
		var got string
		if err := s.Write(func(tx *Tx) error { return tx.queryRow(t.Context(), "PRAGMA "+pragma).Scan(&got) }); err != nil || got != want {
			t.Errorf("%s is %q, want %q: %v", pragma, got, want, err)
		}
	}
	if _, err := s.pool.Exec(`DELETE FROM players`); err == nil {
		t.Error("the read pool can write")
	}
}

func TestAFailingWriteCostsOnlyItself(t *testing.T) {
	s := openEmpty(t)
	// Holding the writer makes the writes below wait, and so share a batch.
	held, release := make(chan struct{}), make(chan struct{})
	var writes sync.WaitGroup
	writes.Go(func() { _ = s.Write(func(*Tx) error { close(held); <-release; return nil }) })
	<-held

	results := make([]chan error, 30)
	for i := range results {
		results[i] = make(chan error, 1)
		s.writer.queue <- pendingWrite{done: results[i], change: func(tx *Tx) error {
			_, err := tx.AddPlayer(t.Context(), game.Moment(i))
			switch i % 3 {
			case 1:
				return errors.New("refused")
			case 2:
				panic("broken")
			}
			return err
		}}
	}
	close(release)
	writes.Wait()

	for i, result := range results {
		err := <-result
		var rows int
		if err := s.queryRow(t.Context(), `SELECT count(*) FROM players WHERE created_at = ?`, i).Scan(&rows); err != nil {
			t.Fatal(err)
		}
		if got, want := fmt.Sprint(err == nil, rows), []string{"true 1", "false 0", "false 0"}[i%3]; got != want {
			t.Errorf("write %d: success and rows are %s, want %s", i, got, want)
		}
	}
}

func TestAWriteAfterCloseIsRefused(t *testing.T) {
	s := openEmpty(t)
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if err := s.Write(func(*Tx) error { return nil }); !errors.Is(err, ErrClosed) {
		t.Errorf("got %v", err)
	}
}
