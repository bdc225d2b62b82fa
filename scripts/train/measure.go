package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"arachnid/internal/engine"
)

type measureCommand struct {
	Variant string   `arg:""`
	Courses []string `arg:"" help:"The courses whose mean plays."`
	trainer
	Games  int    `default:"200"`
	Search string `placeholder:"JSON" help:"Fields of search.Settings to try in place of Hint's."`
	Luck   int    `default:"20" help:"The positions to search for each estimate of luck, or 0 for none."`
}

// Run plays whole games, and prints the share won with its standard error: as it
// is, and less the luck of the cards, which needs fewer games to be as sure.
func (c *measureCommand) Run(log io.Writer) error {
	variant, err := engine.FindVariant(c.Variant)
	if err != nil {
		return err
	}
	if err := c.readRecipe(); err != nil {
		return err
	}
	m, err := c.meanOf(c.Courses, log)
	if err != nil {
		return err
	}
	advisor, err := advisorWith(variant, m.net(), c.Search)
	if err != nil {
		return err
	}
	meter := newLuckMeter(advisor.Net, advisor.Settings, c.Luck, rand.New(rand.NewPCG(c.Seed, 0)))

	var won, lessLuck []float64
	var lengths []int
	var thought time.Duration
	for i := range c.Games {
		p, moves, luck := variant.Start(engine.DealOf(firstCalibrationDeal+uint64(i))), 0, 0.0
		for {
			v, start := p.View(), time.Now()
			plans := advisor.Plans(v)
			if thought += time.Since(start); len(plans) == 0 {
				break
			}
			for _, m := range plans[0].Moves {
				_, _ = p.Apply(m)
			}
			if moves += len(plans[0].Moves); c.Luck > 0 && showedCards(v, p) {
				luck += meter.luck(v, plans[0].Moves, p)
			}
		}
		result := 0.0
		if p.Won() {
			result, lengths = 1, append(lengths, moves)
		}
		won, lessLuck = append(won, result), append(lessLuck, result-luck)
	}
	slices.Sort(lengths)
	fmt.Fprintf(log, "%s: won %s, or %s less luck; median win %d moves; %v a game\n", variant.ID,
		percent(won), percent(lessLuck), append(lengths, 0)[len(lengths)/2], (thought / time.Duration(max(c.Games, 1))).Round(time.Millisecond))
	return nil
}

// percent gives the mean of some shares, and its standard error.
func percent(shares []float64) string {
	var sum, squares float64
	for _, x := range shares {
		sum, squares = sum+x, squares+x*x
	}
	n := float64(len(shares))
	return fmt.Sprintf("%.1f%% ± %.1f", 100*sum/n, 100*math.Sqrt((squares/n-sum*sum/n/n)/n))
}
