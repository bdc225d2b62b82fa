package main

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"arachnid/internal/engine"
)

const (
	askers    = 8 // twice the most cores that the solver takes by default
	pollEvery = 100 * time.Millisecond
)

// measureUnderSolver compares moves on a quiet server with moves while the coach's queue is never empty.
func (b *bench) measureUnderSolver(ctx context.Context) error {
	players := b.newPlayers(b.Connections)
	var q questions
	quiet, busy, err := b.compare(
		func() (result, error) { return round(ctx, b.site, players, b.Connections, b.Round) },
		func() (result, error) {
			asking, stop := context.WithCancel(ctx)
			asked := make(chan error)
			go func() { asked <- onConnections(asking, b.site, askers, q.keepAsking) }()
			_ = pause(ctx, pollEvery)
			r, err := round(ctx, b.site, players, b.Connections, b.Round)
			stop()
			return r, errors.Join(err, <-asked)
		})
	if err != nil {
		return err
	}
	report("Move, solver idle", "%v", quiet)
	report("Move, solver saturated", "%v", busy)
	report("", "%.2f times the p99; %d questions, from %d players who each always had one open",
		ratio(busy.p99, quiet.p99), q.asked.Load(), askers)
	return nil
}

type questions struct{ asked atomic.Int64 }

// keepAsking asks whether one four-suit deal after another can be won. None is
// asked twice, so no answer comes from the cache.
func (q *questions) keepAsking(ctx context.Context, _ int, c *client) error {
	v, err := engine.FindVariant("spider-4")
	if err != nil {
		return err
	}
	var p player
	for ctx.Err() == nil {
		if err := p.open(c, pathOf(v, engine.DealOf(uint64(q.asked.Add(1))))); err != nil {
			return err
		}
		if err := p.post(c, "do", "ask"); err != nil {
			return err
		}
		for c.contains("data-thinking") && pause(ctx, pollEvery) == nil {
			if err := p.open(c, p.path); err != nil {
				return err
			}
		}
	}
	if p.path == "" {
		return nil
	}
	return p.post(c, "do", "stop")
}
