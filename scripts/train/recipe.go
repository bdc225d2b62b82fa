package main

import (
	_ "embed"
	"fmt"

	"github.com/BurntSushi/toml"

	"arachnid/internal/hint/network"
)

//go:embed recipe.toml
var builtInRecipe []byte

// A recipe says how the networks are made.
type recipe struct {
	Course  map[string]course
	Network map[string]struct { // by variant
		From             []string // the courses whose results it is the mean of
		CalibrationGames int      `toml:"calibration_games"`
	}
}

// A course is one stretch of training. Its pairs of rates and costs go from the first to the second, geometrically.
type course struct {
	From    []string // the courses whose mean it starts from; with none, it starts from random weights
	Variant string
	Stream  uint64 // of the seed's random numbers
	Games   int
	WarmUp  int `toml:"warm_up"` // games to play before learning, for a network that has much to forget

	Positions    [2]int // that a search judges: usually, and at a critical moment
	Turns        uint8  // see search.Settings
	Prior        network.Logit
	MoveCost     network.Logit `toml:"move_cost"`
	DisorderCost network.Logit `toml:"disorder_cost"`
	DealCost     [2]float64    `toml:"deal_cost"` // as a logit; it keeps a new network from dealing at once

	Rate [2]float64 // the learning rate
	// Memory makes the result an average over the whole course, in which the
	// starting model counts as about that many games. With 0 it follows the latest games.
	Memory  int
	Shaping [2]float64 // the most that a lost game is rewarded for its progress
	// Replays is how many games start from the promising positions of each new
	// one. The small search of training seldom reaches those in a hard variant.
	Replays int
	// EarlyDeals is how many short games start from each new one with a deal that
	// Hint would not make. Without them, the network cannot tell what such a mistake costs.
	EarlyDeals int `toml:"early_deals"`
}

func parseRecipe(text []byte) (r recipe, err error) {
	meta, err := toml.Decode(string(text), &r)
	if err == nil && len(meta.Undecoded()) > 0 {
		err = fmt.Errorf("the recipe has an unknown key, %s", meta.Undecoded()[0])
	}
	return r, err
}
