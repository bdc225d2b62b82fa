package main

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const (
	repeatWindow = time.Minute
	// Past this many different errors in a window, those with the same message count as one.
	maxErrorKinds = 20
)

// A repeatFilter keeps a full disk from logging a line for every move. It logs an
// error once, and then, each minute while it repeats, once more with the count.
type repeatFilter struct {
	slog.Handler
	*recentErrors
}

type recentErrors struct {
	mu     sync.Mutex
	byKind map[string]*repeatedError
}

type repeatedError struct {
	handler slog.Handler
	last    slog.Record
	count   int // since it was last logged
	timer   *time.Timer
}

func newRepeatFilter(next slog.Handler) repeatFilter {
	return repeatFilter{next, &recentErrors{byKind: map[string]*repeatedError{}}}
}

func (f repeatFilter) WithAttrs(attrs []slog.Attr) slog.Handler {
	return repeatFilter{f.Handler.WithAttrs(attrs), f.recentErrors}
}

func (f repeatFilter) WithGroup(name string) slog.Handler {
	return repeatFilter{f.Handler.WithGroup(name), f.recentErrors}
}

func (f repeatFilter) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelError && f.countRepeat(record) {
		return nil
	}
	return f.Handler.Handle(ctx, record)
}

// countRepeat reports whether the same error was logged within the window.
func (f repeatFilter) countRepeat(record slog.Record) bool {
	kind := record.Message
	for attr := range record.Attrs {
		if attr.Key == "error" || attr.Key == "cause" {
			kind += "\x00" + attr.Value.String()
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byKind[kind] == nil && len(f.byKind) >= maxErrorKinds {
		kind = record.Message
	}
	if e := f.byKind[kind]; e != nil {
		e.last, e.count = record.Clone(), e.count+1
		return true
	}
	e := &repeatedError{handler: f.Handler}
	e.timer = time.AfterFunc(repeatWindow, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if e.logCount() {
			e.timer.Reset(repeatWindow)
		} else {
			delete(f.byKind, kind)
		}
	})
	f.byKind[kind] = e
	return false
}

// flush logs the counts that are still due, before the program ends.
func (r *recentErrors) flush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, e := range r.byKind {
		e.timer.Stop()
		e.logCount()
	}
}

// logCount logs the error with its count, and reports whether it had repeated.
func (e *repeatedError) logCount() bool {
	if e.count == 0 {
		return false
	}
	e.last.Add("repeated", e.count)
	_ = e.handler.Handle(context.Background(), e.last)
	e.count = 0
	return true
}
