// Package coach runs the solver for a site: in a bounded queue, on a limited
// number of cores, with its answers cached by position.
package coach

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

const (
	waitingPerCore = 8
	// A search can leave hundreds of megabytes behind, which the runtime would
	// take minutes to hand back.
	releaseAfter = 3 * time.Second
)

// A Coach is safe for concurrent use.
type Coach struct {
	limit   time.Duration
	cores   chan struct{}
	places  chan struct{} // one for each search that runs or waits
	release *time.Timer
	answers cache
	running sync.WaitGroup
}

// New returns a coach that searches on that many cores, and gives one position that long.
func New(cores int, limit time.Duration) *Coach {
	c := &Coach{
		limit:   limit,
		answers: newCache(),
		cores:   make(chan struct{}, cores),
		places:  make(chan struct{}, cores*(1+waitingPerCore)),
	}
	c.release = time.AfterFunc(releaseAfter, func() {
		if len(c.cores) == 0 {
			// What waits in a sync.Pool outlives one collection.
			runtime.GC()
			debug.FreeOSMemory()
		}
	})
	c.release.Stop()
	return c
}

// Start queues a search and returns at once, with false if the queue is full.
// A search that is cancelled while it waits never runs.
func (c *Coach) Start(ctx context.Context, search func()) bool {
	select {
	case c.places <- struct{}{}:
	default:
		return false
	}
	c.running.Go(func() {
		defer func() { <-c.places }()
		c.Run(ctx, search)
	})
	return true
}

// Run waits its turn for a core and runs the search on it, unless ctx ends
// first. It takes no place in the queue, so it is for the site's own short searches.
func (c *Coach) Run(ctx context.Context, search func()) {
	select {
	case c.cores <- struct{}{}:
	case <-ctx.Done():
		return
	}
	defer func() {
		<-c.cores
		c.release.Reset(releaseAfter)
	}()
	if ctx.Err() == nil {
		search()
	}
}

// Wait returns when every started search has ended.
func (c *Coach) Wait() {
	c.running.Wait()
	c.release.Stop()
}
