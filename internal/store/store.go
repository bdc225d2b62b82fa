// Package store holds all SQL. Reads share a read-only pool; writes go through
// one connection, and are on disk when Write returns.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"arachnid/migrations"
)

const readerSettings = "mode=ro&_busy_timeout=5000"

// ErrNotFound is the error for a row that does not exist.
var ErrNotFound = errors.New("not found")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	Reader
	// Upgrade is nil unless Open brought an older database up to date.
	Upgrade *Upgrade

	dir    string
	lock   *flock.Flock
	pool   *sql.DB
	writer *writer
}

// Open opens the database in a folder, making either if it is missing, and
// brings its schema up to date. It reads the whole file once, to check it. With
// ErrInUse, ErrDamaged, ErrNewer or ErrForeign the file has not been touched.
func Open(ctx context.Context, dir string) (*Store, error) {
	return open(ctx, dir, schemaOf(migrations.Files))
}

func open(ctx context.Context, dir string, to schema) (*Store, error) {
	lock, err := claim(dir)
	if err != nil {
		return nil, err
	}
	s, path := &Store{dir: dir, lock: lock}, filepath.Join(dir, FileName)
	// SQLite would make the file readable by everyone.
	if err := createPrivate(path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.connect(ctx, path, to); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.Close())
	}
	return s, nil
}

func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func (s *Store) connect(ctx context.Context, path string, to schema) error {
	format, err := inspect(ctx, path, quickCheck, len(to.names))
	if err != nil {
		return err
	}
	if s.writer, err = openWriter(ctx, path); err != nil {
		return err
	}
	if err := s.migrate(ctx, to, format); err != nil {
		return err
	}
	// With its journal in a file, a statement that touches many indexes costs twice as much.
	// Not before now, because a migration may sort more than memory should hold.
	if _, err := s.writer.conn.ExecContext(ctx, `PRAGMA temp_store = MEMORY`); err != nil {
		return err
	}
	if s.pool, err = openFile(path, readerSettings); err != nil {
		return err
	}
	connections := max(4, runtime.GOMAXPROCS(0))
	s.pool.SetMaxOpenConns(connections)
	s.pool.SetMaxIdleConns(connections)
	s.Reader = Reader{newStatements(s.pool)}
	return nil
}

func openFile(path, settings string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A Windows path has no slash before its drive, and a file URI needs one.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	return sql.Open("sqlite", uri.String())
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	var errs []error
	if s.pool != nil {
		errs = append(errs, s.pool.Close())
	}
	if s.writer != nil {
		errs = append(errs, s.writer.close())
	}
	return errors.Join(append(errs, s.lock.Unlock())...)
}

// Ping returns nil if the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var n int
	return s.queryRow(ctx, `SELECT count(*) FROM secrets`).Scan(&n)
}
