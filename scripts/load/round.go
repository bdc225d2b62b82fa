package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// An actor makes one request after another. Only move is counted and timed.
type actor interface {
	prepare(*client) error
	move(*client) error
}

// errFinished, from prepare, ends a connection's part in a round.
var errFinished = errors.New("no moves are left")

// A result is the figures of a round.
type result struct {
	perSecond float64
	p50, p99  time.Duration
	cpu       time.Duration // the server's, for one move
	bytes     int           // of a reply's body
}

func (r result) String() string {
	return fmt.Sprintf("%6.0f a second, p50 %5.1f ms, p99 %5.1f ms, %3d µs of the server's CPU each",
		r.perSecond, r.p50.Seconds()*1e3, r.p99.Seconds()*1e3, r.cpu.Microseconds())
}

// round keeps every connection busy for a time. Each connection cycles through its share of the actors.
func round(ctx context.Context, server *process, actors []actor, connections int, length time.Duration) (result, error) {
	cpuBefore, _, err := server.usage()
	if err != nil {
		return result{}, err
	}
	times, bytes := make([][]time.Duration, connections), make([]int, connections)
	begun := time.Now()
	err = onConnections(ctx, server, connections, func(ctx context.Context, i int, c *client) error {
		for next := i; time.Since(begun) < length && ctx.Err() == nil; {
			if err := actors[next].prepare(c); errors.Is(err, errFinished) {
				break
			} else if err != nil {
				return err
			}
			sent := time.Now()
			if err := actors[next].move(c); err != nil {
				return err
			}
			times[i], bytes[i] = append(times[i], time.Since(sent)), bytes[i]+c.body.Len()
			if next += connections; next >= len(actors) {
				next = i
			}
		}
		return ctx.Err()
	})
	took := time.Since(begun)
	if err != nil {
		return result{}, err
	}
	all := slices.Sorted(slices.Values(slices.Concat(times...)))
	if len(all) == 0 {
		return result{}, errors.New("the round was too short for one move")
	}
	sum := 0
	for _, n := range bytes {
		sum += n
	}
	cpuAfter, _, err := server.usage()
	return result{
		perSecond: float64(len(all)) / took.Seconds(), p50: all[len(all)/2], p99: all[len(all)*99/100],
		cpu: (cpuAfter - cpuBefore) / time.Duration(len(all)), bytes: sum / len(all),
	}, err
}

// onConnections runs work on that many connections at once, until all have ended or one fails.
func onConnections(ctx context.Context, server *process, n int, work func(context.Context, int, *client) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range n {
		group.Go(func() error {
			c, err := dial(server.addr)
			if err != nil {
				return err
			}
			defer c.conn.Close()
			return work(ctx, i, c)
		})
	}
	return group.Wait()
}

// compare alternates rounds of two kinds, so that a change in the machine's load affects both.
func (b *bench) compare(first, second func() (result, error)) (result, result, error) {
	var results [2][]result
	for range b.Rounds {
		for i, run := range []func() (result, error){first, second} {
			r, err := run()
			if err != nil {
				return result{}, result{}, err
			}
			results[i] = append(results[i], r)
		}
	}
	return medians(results[0]), medians(results[1]), nil
}

func medians(results []result) result {
	return result{
		perSecond: median(results, func(r result) float64 { return r.perSecond }),
		p50:       median(results, func(r result) time.Duration { return r.p50 }),
		p99:       median(results, func(r result) time.Duration { return r.p99 }),
		cpu:       median(results, func(r result) time.Duration { return r.cpu }),
		bytes:     median(results, func(r result) int { return r.bytes }),
	}
}

func median[T ~int | ~int64 | ~float64](results []result, figure func(result) T) T {
	var figures []T
	for _, r := range results {
		figures = append(figures, figure(r))
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func ratio(a, b time.Duration) float64 { return a.Seconds() / b.Seconds() }
