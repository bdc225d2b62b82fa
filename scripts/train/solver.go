package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"arachnid/internal/engine"
	budget "arachnid/internal/solver/search"
	"arachnid/internal/solver/spider"
)

type solverCommand struct {
	Variant  string  `arg:"" help:"A variant with Spider's rules."`
	Hard     bool    `help:"Tune the weights for hard positions, not those of the first passes."`
	Seed     uint64  `default:"1"`
	Steps    int     `default:"2000" help:"Each solves one deal twice."`
	Work     int64   `default:"1000000" help:"The most positions for one deal."`
	MoveCost float64 `default:"0.03" help:"What a move of the line costs, against 1 for e times the work."`
	Trials   int     `default:"100" help:"The deals that the old and the new weights are compared on."`
}

// Run tunes by simultaneous perturbation (SPSA): it nudges all the weights at
// random, solves a deal that way and the opposite way, and moves towards the better.
func (c *solverCommand) Run(log io.Writer) error {
	variant, err := engine.FindVariant(c.Variant)
	if err != nil {
		return err
	}
	if variant.Land != engine.AnySuit {
		return fmt.Errorf("the solver for %s has no table of weights", variant.ID)
	}
	const nudge, rate = 12, 0.8
	weights, random := spider.Weights(variant, c.Hard), rand.New(rand.NewPCG(c.Seed, 0))
	values, signs := make([]float64, len(weights)), make([]float64, len(weights))
	for i, w := range weights {
		values[i] = float64(*w.Value)
	}
	set := func(by float64) {
		for i, w := range weights {
			*w.Value = int32(math.Round(values[i] + by*signs[i]))
		}
	}
	before := c.meanCost(variant)
	for step := range c.Steps {
		deal := trainingDeal(random)
		for i := range signs {
			signs[i] = float64(random.IntN(2)*2 - 1)
		}
		set(nudge)
		difference := c.cost(variant, deal)
		set(-nudge)
		difference -= c.cost(variant, deal)
		for i := range values {
			values[i] -= rate * (1 - float64(step)/float64(c.Steps)) * max(-1, min(difference, 1)) * signs[i]
		}
	}
	set(0)
	fmt.Fprintf(log, "// The mean cost of %d other deals went from %.3f to %.3f.\n", c.Trials, before, c.meanCost(variant))
	for _, w := range weights {
		fmt.Fprintf(log, "%s: %d,\n", w.Name, *w.Value)
	}
	return nil
}

// cost rates a solve by its work, which is the same on every machine, and by the length of its line.
func (c *solverCommand) cost(variant *engine.Variant, deal engine.Deal) float64 {
	b := budget.NewBudget(context.Background(), c.Work)
	verdict, line := spider.Solve(b, variant.Start(deal))
	moves := len(line)
	if verdict == budget.Unknown {
		moves = 2 * variant.Cards() // longer than a usual line
	}
	return math.Log(float64(b.Used()+1)) + c.MoveCost*float64(moves)
}

func (c *solverCommand) meanCost(variant *engine.Variant) (mean float64) {
	for i := range c.Trials {
		mean += c.cost(variant, engine.DealOf(firstCalibrationDeal+uint64(i))) / float64(c.Trials)
	}
	return mean
}
