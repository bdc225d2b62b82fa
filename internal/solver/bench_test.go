package solver

import (
	"context"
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

// BenchmarkMemory runs searches until their memory is full. B/op must stay under 256 MB.
func BenchmarkMemory(b *testing.B) {
	for id, deal := range map[string]engine.Deal{"yukon": "2000085", "klondike-3": "2000033"} {
		b.Run(id, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if Solve(b.Context(), solvertest.Variant(id).Start(deal), 0).Verdict != Unknown {
					b.Fatal("this deal no longer fills the memory: pick a harder one")
				}
			}
		})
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
