package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A Reader has every query that changes nothing. Store and Tx are both Readers.
type Reader struct {
	*statements
}

type preparer interface {
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// statements prepares each query once, because the driver keeps no cache.
// Queries must therefore come from a fixed set of texts.
type statements struct {
	db       preparer
	prepared sync.Map
}

func newStatements(db preparer) *statements { return &statements{db: db} }

func (s *statements) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if stmt, ok := s.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := s.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := s.prepared.LoadOrStore(query, stmt); raced {
		return first.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

// A row is the result of queryRow. With no row, Scan returns ErrNotFound.
type row struct {
	row *sql.Row
	err error
}

func (r row) Scan(into ...any) error {
	if r.err != nil {
		return r.err
	}
	err := r.row.Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// queryRow runs a short query. It cannot be cancelled, which would double its cost.
func (r Reader) queryRow(ctx context.Context, query string, args ...any) row {
	ctx = context.WithoutCancel(ctx)
	stmt, err := r.statement(ctx, query)
	if err != nil {
		return row{err: err}
	}
	return row{row: stmt.QueryRowContext(ctx, args...)}
}

type scanner interface{ Scan(into ...any) error }

// each runs a query and calls visit for each row. It holds a connection
// meanwhile, so visit must not query or wait on a client.
func (r Reader) each(ctx context.Context, visit func(scanner) error, query string, args ...any) error {
	stmt, err := r.statement(ctx, query)
	if err != nil {
		return err
	}
	rows, err := stmt.QueryContext(ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect runs a query, and returns what scan makes of each row.
func collect[T any](ctx context.Context, r Reader, scan func(scanner) (T, error), query string, args ...any) (all []T, err error) {
	err = r.each(ctx, func(s scanner) error {
		one, err := scan(s)
		all = append(all, one)
		return err
	}, query, args...)
	return all, err
}

// scanValue reads a row of one column.
func scanValue[T any](s scanner) (value T, err error) {
	err = s.Scan(&value)
	return value, err
}
