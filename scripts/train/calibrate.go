package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

const (
	firstCalibrationDeal = 1_000_001
	// sampleEvery is how many moves apart the chance is sampled. Neighbouring positions tell the same.
	sampleEvery = 8
)

// A forecast is an uncalibrated chance, as a logit, and how its game ended.
type forecast struct {
	logit, stage float64
	won          bool
}

// calibrate has an uncalibrated advisor play whole games, and fits the correction
// to how they end. It reports how many were won.
func calibrate(variant *engine.Variant, advisor hint.Advisor, games int, log io.Writer) network.Calibration {
	var forecasts []forecast
	var wins []int // their lengths
	for i := range games {
		p, first, moves := variant.Start(engine.DealOf(firstCalibrationDeal+uint64(i))), len(forecasts), 0
		for range advisor.Follow(p) {
			if moves++; moves%sampleEvery != 1 {
				continue
			}
			if chance := advisor.Chance(p.View()); chance > 0 && chance < 1 {
				forecasts = append(forecasts, forecast{logit: math.Log(chance / (1 - chance)), stage: float64(search.Stage(p.View()))})
			}
		}
		for j := first; j < len(forecasts); j++ {
			forecasts[j].won = p.Won()
		}
		if p.Won() {
			wins = append(wins, moves)
		}
	}
	c := fitCalibration(forecasts)
	slices.Sort(wins)
	fmt.Fprintf(log, "%s: Hint won %d of %d, median win %d moves; calibration %+v\n",
		variant.ID, len(wins), games, append(wins, 0)[len(wins)/2], c)
	return c
}

// fitCalibration is logistic regression by coordinate descent. A penalty holds
// it near no correction where the games say little.
func fitCalibration(forecasts []forecast) network.Calibration {
	const rounds, penalty = 200, 10
	var weights [3]float64
	for round := range rounds * len(weights) {
		i := round % len(weights)
		slope, curvature := penalty*weights[i], float64(penalty)
		for _, f := range forecasts {
			terms := [...]float64{f.logit, 1, f.stage}
			chance := logistic(f.logit + weights[0]*terms[0] + weights[1]*terms[1] + weights[2]*terms[2])
			curvature += chance * (1 - chance) * terms[i] * terms[i]
			if f.won {
				chance--
			}
			slope += chance * terms[i]
		}
		// Newton's step can overshoot from far away.
		weights[i] -= max(-0.5, min(slope/curvature, 0.5))
	}
	fixed := func(w float64) int32 { return int32(math.Round(w * network.LogitOne)) }
	return network.Calibration{Scale: fixed(weights[0]), Shift: fixed(weights[1]), PerStage: fixed(weights[2])}
}
