package solver

import (
	"context"
	"fmt"
	"testing"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/solver/solvertest"
)

// BenchmarkSolve goes round 100 deals, with the work of about a second for each.
func BenchmarkSolve(b *testing.B) {
	for _, v := range engine.Variants() {
		b.Run(v.ID, func(b *testing.B) {
			b.ReportAllocs()
			var deals, decided, work int64
			for ; b.Loop(); deals++ {
				result := Solve(b.Context(), v.Start(engine.DealOf(uint64(deals%100+1))), 3_000_000)
				if work += result.Work; result.Verdict != Unknown {
					decided++
				}
			}
			b.ReportMetric(float64(work)/float64(deals), "work/op")
			b.ReportMetric(100*float64(decided)/float64(deals), "%decided")
		})
	}
}

// BenchmarkMemory runs searches that do not end. B/op, which includes garbage, should stay near the limit.
func BenchmarkMemory(b *testing.B) {
	for id, deal := range map[string]engine.Deal{"yukon": "2000085", "klondike-3": "2000033", "spider-4": "14934"} {
		for _, memory := range []int{MinMemory, MaxMemory} {
			b.Run(fmt.Sprintf("%s/%dMiB", id, memory>>20), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if SolveWithin(b.Context(), solvertest.Variant(id).Start(deal), Limits{Work: 30_000_000, Memory: memory}).Verdict != Unknown {
						b.Fatal("this deal no longer fills the memory: pick a harder one")
					}
				}
			})
		}
	}
}

// BenchmarkStop reports how long a search runs on after its time is up.
func BenchmarkStop(b *testing.B) {
	const limit = 200 * time.Millisecond
	p := solvertest.Variant("yukon").Start("2000085")
	var latest time.Duration
	for b.Loop() {
		start := time.Now()
		ctx, cancel := context.WithTimeout(b.Context(), limit)
		Solve(ctx, p, 0)
		latest = max(latest, time.Since(start)-limit)
		cancel()
	}
	b.ReportMetric(latest.Seconds()*1000, "ms-late")
}
