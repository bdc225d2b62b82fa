package main

import (
	"bytes"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
	"arachnid/internal/solver/spider"
)

func TestTheSeedDecidesTheNetwork(t *testing.T) {
	const short = `
		[course.a]
		variant = "klondike-3"
		games = 64
		positions = [10, 20]
		rate = [1e-3, 1e-3]
		shaping = [0.5, 0.5]
		deal_cost = [0.1, 0.1]
		replays = 1
		[network.klondike-3]
		from = ["a"]
		calibration_games = 2`
	train := func(seed uint64, recipe, checkpoints string) []byte {
		c := hintCommand{Out: t.TempDir(), trainer: trainer{Seed: seed, Checkpoints: checkpoints, Recipe: []byte(recipe)}}
		if err := c.Run(io.Discard); err != nil {
			t.Fatal(err)
		}
		file, err := os.ReadFile(filepath.Join(c.Out, "klondike-3.net"))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	kept := t.TempDir()
	first := train(1, short, kept)
	if !bytes.Equal(first, train(1, short, "")) || bytes.Equal(first, train(2, short, kept)) {
		t.Error("the file does not follow from the seed")
	}
	if !bytes.Equal(first, train(1, strings.Replace(short, "course.a", "course.other", 1), kept)) {
		t.Error("the checkpoint gives another file")
	}
}

func TestTheRecipeMakesEveryBuiltInNetwork(t *testing.T) {
	r, err := parseRecipe(builtInRecipe)
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("../../internal/hint/networks/*.net")
	if len(files) != len(r.Network) {
		t.Errorf("%d files, and %d networks", len(files), len(r.Network))
	}
	for _, file := range files {
		needed := slices.Clone(r.Network[strings.TrimSuffix(filepath.Base(file), ".net")].From)
		if len(needed) == 0 {
			t.Errorf("nothing makes %s", file)
		}
		for i := 0; i < len(needed) && i < 10_000; i++ {
			if r.Course[needed[i]].Games == 0 {
				t.Errorf("%s needs the course %q", file, needed[i])
			}
			needed = append(needed, r.Course[needed[i]].From...)
		}
	}
}

func TestCalibrationFindsAKnownError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	forecasts := make([]forecast, 8000)
	for i := range forecasts {
		f := forecast{logit: 2 * random.NormFloat64(), stage: float64(random.IntN(6))}
		f.won = random.Float64() < logistic(0.7*f.logit+0.5-0.2*f.stage)
		forecasts[i] = f
	}
	c := fitCalibration(forecasts)
	for got, want := range map[int32]float64{c.Scale: -0.3, c.Shift: 0.5, c.PerStage: -0.2} {
		if math.Abs(float64(got)/network.LogitOne-want) > 0.1 {
			t.Errorf("%+v: want %v", c, want)
		}
	}
}

func TestTuningMovesTheSolversWeights(t *testing.T) {
	variant, _ := engine.FindVariant("spider-1")
	values := func() (all []int32) {
		for _, w := range spider.Weights(variant, false) {
			all = append(all, *w.Value)
		}
		return all
	}
	before, log := values(), new(strings.Builder)
	c := solverCommand{Variant: variant.ID, Seed: 1, tuner: tuner{Steps: 10, Trials: 1}, Work: 20_000, MoveCost: 1}
	if err := c.Run(log); err != nil || slices.Equal(before, values()) || !strings.Contains(log.String(), "\nfloor: ") {
		t.Errorf("%v: %s", err, log)
	}
}

func TestTheTunerFindsTheBottomOfABowl(t *testing.T) {
	var a, b int32
	cost := func(engine.Deal) float64 { return (math.Pow(float64(a-50), 2) + math.Pow(float64(b+30), 2)) / 1000 }
	tuner{Steps: 500, Trials: 1}.tune([]weight{{"a", &a}, {"b", &b}}, 10, 2, 1, cost, io.Discard)
	if cost("") > 0.01 {
		t.Errorf("got %d and %d, want 50 and -30", a, b)
	}
}

func TestTuningMovesHintsWeights(t *testing.T) {
	variant, _ := engine.FindVariant("wasp")
	before := map[string]int32{}
	for name, value := range search.Weights(variant) {
		before[name] = *value
		defer func() { *value = before[name] }()
	}
	c, log := weightsCommand{Variant: variant.ID, Seed: 1, tuner: tuner{Steps: 20, Trials: 1}, Positions: 10}, new(strings.Builder)
	err := c.Run(log)
	if moved := !maps.EqualFunc(before, search.Weights(variant), func(was int32, is *int32) bool { return was == *is }); err != nil || !moved {
		t.Errorf("%v: %s", err, log)
	}
}

func TestLuckAveragesToNothingAndFollowsTheCards(t *testing.T) {
	variant, _ := engine.FindVariant("spider-4")
	random := rand.New(rand.NewPCG(1, 1))
	meter := newLuckMeter(newModel(search.Features(variant), random).net(), search.Settings{}, 1, random)
	pl, v := player{random: random}, variant.Start("1").View()
	const n = 400
	var sum, squares float64
	for range n {
		p := pl.shuffled(v)
		_, _ = p.Apply(engine.DealMove)
		luck := meter.luck(v, []engine.Move{engine.DealMove}, p)
		sum, squares = sum+luck, squares+luck*luck
	}
	if squares == 0 || math.Abs(sum) > 3*math.Sqrt(squares) {
		t.Errorf("the sum is %v, and that of the squares %v", sum, squares)
	}
}
