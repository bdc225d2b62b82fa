package search

import (
	"context"
	"runtime"
	"slices"
	"testing"
)

// explore searches the numbers below end, where n leads to 2n and 2n+1, and back to n/2.
func explore(b *Budget, maxBytes int, end, goal uint64) (f *Frontier[uint64, uint64], expanded uint64) {
	start := uint64(1)
	f = NewFrontier[uint64, uint64](b, maxBytes, &start, Mix(start))
	for n := f.Next(); n != nil && *n != goal; n = f.Next() {
		expanded++
		for _, next := range [...]uint64{2 * *n, 2**n + 1, *n / 2} {
			if next > 0 && next < end && f.IsNew(Mix(next)) {
				f.Add(&next, next, int(next%700))
			}
		}
	}
	return f, expanded
}

func TestFrontierMeetsEveryStateOnce(t *testing.T) {
	f, expanded := explore(NewBudget(t.Context(), 0), MaxMemory, 50_000, 0)
	if expanded != 49_999 || f.Verdict() != Unwinnable {
		t.Errorf("%s after %d states", f.Verdict(), expanded)
	}
}

func TestFrontierKnowsTheWayBack(t *testing.T) {
	f, _ := explore(NewBudget(t.Context(), 0), MaxMemory, 5000, 1234)
	if want := []uint64{2, 4, 9, 19, 38, 77, 154, 308, 617, 1234}; !slices.Equal(f.Line(), want) {
		t.Errorf("line %v, want %v", f.Line(), want)
	}
}

func TestFrontierThatStopsEarlyProvesNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, b := range map[string]*Budget{"work": NewBudget(t.Context(), 5000), "context": NewBudget(cancelled, 0)} {
		if f, _ := explore(b, MaxMemory, 1<<40, 0); f.Verdict() != Unknown || b.Used() > 5000+2*pollEvery {
			t.Errorf("%s: %s after %d", name, f.Verdict(), b.Used())
		}
	}
}

func TestFrontierKeepsToItsMemory(t *testing.T) {
	const limit = 8 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f, _ := explore(NewBudget(t.Context(), 0), limit, 1<<40, 0)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; f.Verdict() != Unknown || used > limit*115/100 {
		t.Errorf("%s after allocating %d bytes", f.Verdict(), used)
	}
}
