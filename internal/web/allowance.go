package web

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arachnid/internal/recent"
)

// A Rate allows Burst at once, and then PerSecond. The zero Rate is no limit.
type Rate struct {
	PerSecond float64
	Burst     int
}

// PerHour allows that many at once, and as many again in each hour.
func PerHour(n int) Rate { return Rate{PerSecond: float64(n) / time.Hour.Seconds(), Burst: n} }

const addressesKept = 25_000

// An allowance gives each address a Rate of its own.
type allowance struct {
	Rate
	mu      sync.Mutex
	buckets *recent.Map[netip.Addr, *rate.Limiter]
}

// take uses up one of the address's turns and returns 0, or returns how long it is until the next.
func (a *allowance) take(addr netip.Addr, now time.Time) time.Duration {
	_, wait := a.reserve(addr, now)
	return wait
}

// reserve is take, with a way to give the turn back. The turn is nil where there is no limit, or a wait.
func (a *allowance) reserve(addr netip.Addr, now time.Time) (turn *rate.Reservation, wait time.Duration) {
	if a.PerSecond == 0 {
		return nil, 0
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	turn = a.bucket(addr).ReserveN(now, 1)
	if wait = turn.DelayFrom(now); wait > 0 {
		turn.CancelAt(now)
		return nil, wait
	}
	return turn, 0
}

func (a *allowance) bucket(addr netip.Addr) *rate.Limiter {
	if a.buckets == nil {
		a.buckets = recent.NewMap[netip.Addr, *rate.Limiter](addressesKept)
	}
	bucket, ok := a.buckets.Get(addr)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(a.PerSecond), max(a.Burst, 1))
		a.buckets.Put(addr, bucket)
	}
	return bucket
}
