package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"arachnid/internal/engine"
)

// A weight is one term of a hand-made score, by the name of its field.
type weight struct {
	name  string
	value *int32
}

// A tuner tunes weights by simultaneous perturbation (SPSA): it nudges them all at
// random, tries a deal that way and the opposite way, and moves towards the better.
type tuner struct {
	Steps  int `default:"2000" help:"Each tries one deal twice."`
	Trials int `default:"100" help:"The deals that the old and the new weights are compared on."`
}

// tune lowers the cost of a deal, and prints the weights as Go source.
func (t tuner) tune(weights []weight, nudge, rate float64, seed uint64, cost func(engine.Deal) float64, log io.Writer) {
	random := rand.New(rand.NewPCG(seed, 0))
	values, signs := make([]float64, len(weights)), make([]float64, len(weights))
	for i, w := range weights {
		values[i] = float64(*w.value)
	}
	set := func(by float64) {
		for i, w := range weights {
			*w.value = int32(math.Round(values[i] + by*signs[i]))
		}
	}
	meanCost := func() (mean float64) {
		for i := range t.Trials {
			mean += cost(engine.DealOf(firstCalibrationDeal+uint64(i))) / float64(t.Trials)
		}
		return mean
	}
	before := meanCost()
	for step := range t.Steps {
		deal := trainingDeal(random)
		for i := range signs {
			signs[i] = float64(random.IntN(2)*2 - 1)
		}
		set(nudge)
		difference := cost(deal)
		set(-nudge)
		difference -= cost(deal)
		for i := range values {
			values[i] -= rate * (1 - float64(step)/float64(t.Steps)) * max(-1, min(difference, 1)) * signs[i]
		}
	}
	set(0)
	fmt.Fprintf(log, "// The mean cost of %d other deals went from %.3f to %.3f.\n", t.Trials, before, meanCost())
	for _, w := range weights {
		fmt.Fprintf(log, "%s: %d,\n", w.name, *w.value)
	}
}
