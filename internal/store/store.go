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
	"time"

	"github.com/gofrs/flock"

	"arachnid/migrations"
)

const (
	readerSettings = "mode=ro&_busy_timeout=5000"
	// On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
	fullSync = "_pragma=fullfsync(1)"
)

// ErrNotFound is the error for a row that does not exist.
var ErrNotFound = errors.New("not found")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	Reader
	// Created reports whether Open made a new, empty database.
	Created bool
	// Upgrade is nil unless Open brought an older database up to date.
	Upgrade *Upgrade

	dir    string
	limits Limits
	health writeHealth
	lock   *flock.Flock // nil if shared
	shared bool         // another process may be the server
	pool   *sql.DB
	writer *writer
}

// Open is OpenWithLimits with the default limits.
func Open(ctx context.Context, dir string) (*Store, error) { return OpenWithLimits(ctx, dir, Limits{}) }

// OpenWithLimits opens the database in a folder, creating either if it is missing, and
// brings its schema up to date. It reads the whole file once, to check it. With
// ErrInUse, ErrDamaged, ErrNewer, ErrForeign or a *MissingError, no file has changed.
func OpenWithLimits(ctx context.Context, dir string, limits Limits) (*Store, error) {
	return open(ctx, dir, limits, schemaOf(migrations.Files))
}

func open(ctx context.Context, dir string, limits Limits, to schema) (*Store, error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, limits: limits, lock: lock}
	format, err := inspect(ctx, s.path(), quickCheck, len(to.names))
	if err == nil && format == 0 {
		err = checkNoBackupHoldsGames(ctx, dir)
	}
	if err == nil {
		err = s.connect(ctx, to, format)
	}
	if err == nil && format != 0 {
		err = s.checkUsedOrNoBackup(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", s.path(), err), s.Close())
	}
	return s, nil
}

func (s *Store) path() string { return filepath.Join(s.dir, FileName) }

// createPrivate creates a file if it is missing. SQLite would make it readable by everyone.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// connect opens the writer and the read pool on a database of the given format, and migrates it.
func (s *Store) connect(ctx context.Context, to schema, format int) (err error) {
	if err := createPrivate(s.path()); err != nil {
		return err
	}
	if s.writer, err = openWriter(ctx, s.path()); err != nil {
		return err
	}
	s.Created = format == 0
	if err := s.migrate(ctx, to, format); err != nil {
		return err
	}
	s.enableAutoVacuum(ctx)
	// With its journal in a file, a statement that touches many indexes costs twice as much.
	// This comes after the steps above, because they may need more temporary space than memory has.
	if _, err := s.writer.conn.ExecContext(ctx, `PRAGMA temp_store = MEMORY`); err != nil {
		return err
	}
	return s.openPool()
}

func (s *Store) openPool() (err error) {
	if s.pool, err = openFile(s.path(), readerSettings); err != nil {
		return err
	}
	// Every request reads its session, and those that wait for a connection are served in random order.
	// With four, a busy solver tripled a move's p99.
	connections := max(32, runtime.GOMAXPROCS(0))
	s.pool.SetMaxOpenConns(connections)
	s.pool.SetMaxIdleConns(connections)
	s.pool.SetConnMaxIdleTime(time.Minute) // each holds up to 2 MB of pages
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
	if s.lock != nil {
		errs = append(errs, s.lock.Unlock())
	}
	return errors.Join(errs...)
}

// Ping returns nil if the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var n int
	return s.queryRow(ctx, `SELECT count(*) FROM secrets`).Scan(&n)
}
