// Package play is what a player does: start, move, undo, ask and review, with
// the clock and the records. Each change is on disk before it is reported.
package play

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"arachnid/internal/coach"
	"arachnid/internal/store"
)

// Config is how a Service is set up. Every field must be set.
type Config struct {
	Now         func() time.Time
	Log         *slog.Logger
	MaxMoves    int            // in one game
	SolverCores int            // searches that run at once
	SolverLimit time.Duration  // the coach's time for one position
	Zone        *time.Location // where the day turns at midnight
	// DailyAhead is how many days' daily deals are kept ready, today's included.
	// With 0, each is proven when it is first asked for.
	DailyAhead int
}

// A Service is safe for concurrent use. It must be the only writer of its store's games.
type Service struct {
	Config
	store   *store.Store
	coach   *coach.Coach
	players players
	wanted  chan shortage

	life    context.Context // ends at Close
	end     context.CancelFunc
	workers sync.WaitGroup
}

// A Visitor is a browser, and the player that it belongs to.
type Visitor struct {
	Session string
	Player  int64 // 0 until the browser's first POST
}

// New returns a service, and starts its background work.
func New(st *store.Store, config Config) *Service {
	s := &Service{
		Config: config,
		store:  st,
		coach:  coach.New(config.SolverCores, config.SolverLimit),
		wanted: make(chan shortage, shortagesKept),
	}
	s.life, s.end = context.WithCancel(context.Background())
	s.workers.Go(s.topUp)
	s.repeat(tidyEvery, s.Tidy, slog.LevelError, "could not tidy the database")
	// Each hour, and not at midnight, so that a machine that slept or a clock that was set catches up too.
	s.repeat(time.Hour, s.storeDailyAhead, slog.LevelWarn, "could not store the daily deals")
	return s
}

// repeat does some work in the background, now and then once a period until Close, and logs each failure.
func (s *Service) repeat(period time.Duration, work func(context.Context) error, level slog.Level, failure string) {
	s.workers.Go(func() {
		for tick := time.Tick(period); s.life.Err() == nil; {
			if err := work(s.life); err != nil && s.life.Err() == nil {
				s.Log.Log(s.life, level, failure, "error", err)
			}
			select {
			case <-tick:
			case <-s.life.Done():
			}
		}
	})
}

// Close stops the searches and the background work. It leaves the store open.
func (s *Service) Close() {
	s.end()
	s.workers.Wait()
	s.coach.Wait()
}

// Ping returns nil if the database answers.
func (s *Service) Ping(ctx context.Context) error { return s.store.Ping(ctx) }

func (s *Service) now() store.Moment { return store.MomentOf(s.Now()) }

// write is store.Write, with a failure logged and marked as ErrNotSaved.
func (s *Service) write(change func(*store.Tx) error) error {
	if err := s.store.Write(change); err != nil {
		s.Log.Error("could not write to the database", "error", err)
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}

// survive, when deferred, keeps a panic outside any request from ending the process.
func (s *Service) survive() {
	if cause := recover(); cause != nil {
		s.Log.Error("panic in a search", "cause", cause, "stack", string(debug.Stack()))
	}
}
