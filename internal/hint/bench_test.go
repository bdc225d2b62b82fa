package hint

import (
	"slices"
	"testing"
	"time"

	"arachnid/internal/engine"
)

var playedViews = map[*engine.Variant][]*engine.View{}

// fiveGames returns the view before each plan of the games that Hint plays on deals 1 to 5.
func fiveGames(b *testing.B, variant *engine.Variant) []*engine.View {
	if playedViews[variant] == nil {
		for deal := range uint64(5) {
			for p := range follow(b, variant.Start(engine.DealOf(deal+1))) {
				playedViews[variant] = append(playedViews[variant], p.View())
			}
		}
	}
	return playedViews[variant]
}

// benchmarkOverGames asks about every position of five games of each variant.
// A position's time is the least of its askings, which leaves out the machine's
// other work. It reports their median, mean and worst.
func benchmarkOverGames(b *testing.B, ask func(*engine.View)) {
	for _, variant := range engine.Variants() {
		b.Run(variant.ID, func(b *testing.B) {
			views := fiveGames(b, variant)
			times := slices.Repeat([]time.Duration{time.Hour}, len(views))
			for b.Loop() {
				for i, v := range views {
					start := time.Now()
					ask(v)
					times[i] = min(times[i], time.Since(start))
				}
			}
			var total time.Duration
			for _, t := range times {
				total += t
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1e6, "median-µs")
			b.ReportMetric(total.Seconds()*1e6/float64(len(times)), "mean-µs")
			b.ReportMetric(slices.Max(times).Seconds()*1e6, "worst-µs")
		})
	}
}

func BenchmarkPlans(b *testing.B)  { benchmarkOverGames(b, func(v *engine.View) { Plans(v) }) }
func BenchmarkChance(b *testing.B) { benchmarkOverGames(b, func(v *engine.View) { Chance(v) }) }
func BenchmarkAssess(b *testing.B) { benchmarkOverGames(b, func(v *engine.View) { Assess(v) }) }
func BenchmarkFinish(b *testing.B) { benchmarkOverGames(b, func(v *engine.View) { Finish(v) }) }
