package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

const (
	idleTime = 5 * time.Second
	// A new server proves its daily deals, and frees the solver's memory three seconds later.
	idleAfter   = 4 * time.Second
	soakSamples = 10
)

// measureStart also waits for the server to go idle, which every other measurement needs.
func (b *bench) measureStart(ctx context.Context) error {
	err := onConnections(ctx, b.site, 1, func(_ context.Context, _ int, c *client) error { return new(player).open(c, "/") })
	if err != nil {
		return err
	}
	report("Start to first page", "%d ms, on an empty data folder", time.Since(b.site.started).Milliseconds())
	return b.site.waitUntilIdle(ctx, idleAfter)
}

func (b *bench) measureIdle(ctx context.Context) error {
	before, _, err := b.site.usage()
	if err != nil {
		return err
	}
	if err := pause(ctx, idleTime); err != nil {
		return err
	}
	after, megabytes, err := b.site.usage()
	report("Idle", "%.1f MB resident, %v of CPU in %v", megabytes, after-before, idleTime)
	return err
}

// measureCrowd is the soak test: many players move at full speed, while it watches the server's memory.
func (b *bench) measureCrowd(ctx context.Context) error {
	players := b.newPlayers(b.Players)
	// The players start at different points of their games, as a real crowd would.
	const spread = 20
	err := onConnections(ctx, b.site, b.Connections, func(ctx context.Context, i int, c *client) (err error) {
		for ; i < len(players) && err == nil && ctx.Err() == nil; i += b.Connections {
			err = players[i].prepare(c)
			for n := 0; n <= i%spread && err == nil; n++ {
				err = players[i].move(c)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	var results []result
	var memory []float64
	for range soakSamples {
		r, err := round(ctx, b.site, players, b.Connections, b.Soak/soakSamples)
		if err != nil {
			return err
		}
		_, megabytes, err := b.site.usage()
		if err != nil {
			return err
		}
		results, memory = append(results, r), append(memory, megabytes)
	}
	report(fmt.Sprint(b.Players, " players"), "%v", medians(results))
	report("", "at most %.0f MB resident; through %v: %.0f", slices.Max(memory), b.Soak, memory)
	return nil
}
