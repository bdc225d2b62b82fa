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

	_ "modernc.org/sqlite" // registers the driver
)

// FileName is the database's name in the data folder.
const FileName = "arachnid.db"

// ErrNotFound is the error for a row that does not exist.
var ErrNotFound = errors.New("not found")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	Reader
	pool   *sql.DB
	writer *writer
}

// Open opens the database in a folder, making either if it is missing, and
// brings its schema up to date.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := prepareFile(dir)
	if err != nil {
		return nil, err
	}
	w, err := openWriter(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	pool, err := sql.Open("sqlite", dsn(path, "mode=ro&_busy_timeout=5000"))
	if err != nil {
		return nil, errors.Join(err, w.close())
	}
	connections := max(4, runtime.GOMAXPROCS(0))
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return &Store{Reader: Reader{newStatements(pool)}, pool: pool, writer: w}, nil
}

// prepareFile makes the database file, readable by its owner alone. It also
// gets the system's own reason for an unwritable folder, which SQLite hides.
func prepareFile(dir string) (string, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	probe, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return "", err
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return "", err
	}
	return path, file.Close()
}

func dsn(path, settings string) string {
	// A Windows path has no slash before its drive, and a file URI needs one.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	return uri.String()
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error { return errors.Join(s.pool.Close(), s.writer.close()) }

// Ping returns nil if the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var n int
	return s.queryRow(ctx, `SELECT count(*) FROM secrets`).Scan(&n)
}
