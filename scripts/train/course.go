package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

const (
	gamesPerRound = 32
	policyCost    = 600
	// reuse is how many times a game is learned from, on average.
	reuse = 8
	// maxRecent bounds the games that are learned from, and so the memory.
	maxRecent = 16_000
	// firstTrainingDeal is far above the deals that Hint is measured on, and those that players are given.
	firstTrainingDeal = 1_000_000_000_000
)

// run trains a model by self-play, and returns the result.
func (c course) run(variant *engine.Variant, m model, random *rand.Rand, log io.Writer) model {
	l := newLearner(m)
	pl := player{random: random, replays: c.Replays, earlyDeals: c.EarlyDeals, learnMove: l.model.learnMove, settings: search.Settings{
		Positions: c.Positions[0], MaxPositions: c.Positions[1], Turns: c.Turns, Prior: c.Prior,
		MoveCost: c.MoveCost, PolicyCost: policyCost, DisorderCost: c.DisorderCost,
	}}
	pl.meter = newLuckMeter(nil, pl.settings, 1, random)
	var games []playedGame
	for reported, owed := 0, 0; len(games) < c.Games; {
		now := func(pair [2]float64) float64 {
			return pair[0] * math.Pow(pair[1]/pair[0], float64(len(games))/float64(c.Games))
		}
		pl.net, pl.settings.DealCost = l.average.net(), network.Logit(now(c.DealCost)*network.LogitOne)
		pl.meter.net = pl.net
		for range gamesPerRound {
			if games = append(games, pl.playNext(variant)); len(games) > maxRecent {
				old := &games[len(games)-maxRecent-1]
				old.decisions, old.earlyDeals = nil, nil
			}
		}
		if len(games) > c.WarmUp {
			// The more games the model rests on, the less noise it has, but the oldest were played worst.
			recent := games[max((len(games)-c.WarmUp)/2, len(games)-maxRecent):]
			for owed += gamesPerRound * reuse; owed > 0; {
				owed -= l.learnBatch(recent, random, now(c.Shaping), now(c.Rate))
			}
			share := max(0.005, min(0.3, 8*gamesPerRound/float32(len(recent))))
			if c.Memory > 0 {
				share = 2 * gamesPerRound / float32(c.Memory+len(games))
			}
			l.follow(share)
		}
		if len(games)-reported >= c.Games/10 || len(games) >= c.Games {
			report(log, variant, games[reported:], len(games))
			reported = len(games)
		}
	}
	return l.average
}

func report(log io.Writer, variant *engine.Variant, games []playedGame, played int) {
	wins, moves, progress := 0, 0, 0.0
	games = slices.DeleteFunc(slices.Clone(games), func(g playedGame) bool { return g.replay })
	for _, g := range games {
		if progress += g.progress; g.won {
			wins, moves = wins+1, moves+g.moves
		}
	}
	n := float64(len(games))
	fmt.Fprintf(log, "%s after %d games: won %.1f%% in %d moves on average; progress %.3f\n",
		variant.ID, played, 100*float64(wins)/n, moves/max(wins, 1), progress/n)
}

func trainingDeal(random *rand.Rand) engine.Deal {
	return engine.DealOf(firstTrainingDeal + random.Uint64N(firstTrainingDeal))
}
