package main

import (
	"math/rand/v2"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

// A luckMeter estimates how much the cards that a plan showed changed the chance
// of winning. Its estimates average to 0 however poor they are, so taking them
// off a result removes noise and adds no bias: a control variate.
type luckMeter struct {
	search   search.Search
	net      *network.Net
	settings search.Settings
	random   *rand.Rand
}

// newLuckMeter returns a meter that judges each guess by a search of that many positions.
func newLuckMeter(net *network.Net, settings search.Settings, positions int, random *rand.Rand) luckMeter {
	settings.Positions, settings.MaxPositions, settings.LongPositions = positions, 0, 0
	return luckMeter{net: net, settings: settings, random: random}
}

// luck compares where a line led from a view with where it would have led had the hidden cards been others.
func (l *luckMeter) luck(v *engine.View, line []engine.Move, after *engine.Position) float64 {
	const guesses = 8
	luck, hidden := l.chance(after), v.Unseen()
	for range guesses {
		l.random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
		other := v.Guess(hidden)
		for _, m := range line {
			_, _ = other.Apply(m)
		}
		luck -= l.chance(other) / guesses
	}
	return luck
}

func (l *luckMeter) chance(p *engine.Position) float64 {
	endings := l.search.Run(p.View(), l.net, l.settings)
	logit := l.search.StartLogit()
	if len(endings) > 0 {
		logit = max(logit, slices.MinFunc(endings, search.Compare).Logit)
	}
	return float64(logit.Chance()) / network.Sure
}

// showedCards reports whether a position has cards face up that were hidden in an earlier view of its game.
func showedCards(before *engine.View, after *engine.Position) bool {
	return after.FaceDown() < before.FaceDown() || !before.StockSeen() && after.Stock().Len() < before.Stock().Len()
}
