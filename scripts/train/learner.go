package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"arachnid/internal/hint/search"
)

const (
	batchSize = 2048 // decisions

	// Adam's settings.
	momentumDecay = 0.9
	varianceDecay = 0.999
	weightDecay   = 0.02

	// lambda is that of TD(λ): how much a target rests on what came later, and
	// not on the estimate at the next decision.
	lambda = 0.7
	// quietWeight is the weight of a position on the way to an ending. Those only
	// teach the network to guide the search, which needs less precision.
	quietWeight = 0.3
)

// A learner fits a model to played games, by temporal differences and the AdamW
// optimizer. New games are played by a moving average of that model, which has less noise.
type learner struct {
	model, average           model
	grad, momentum, variance model
	steps                    int
}

func newLearner(m model) *learner {
	return &learner{
		model: m, average: slices.Clone(m),
		grad: make(model, len(m)), momentum: make(model, len(m)), variance: make(model, len(m)),
	}
}

// learnBatch takes one step on some of the games. A lost game is rewarded with its progress times shaping.
func (l *learner) learnBatch(games []playedGame, random *rand.Rand, shaping, rate float64) (learned int) {
	for decisions := 0; decisions < batchSize; learned++ {
		g := &games[random.IntN(len(games))]
		decisions += len(g.decisions) + 1
		l.learnGame(g, shaping)
		for i := range g.earlyDeals {
			l.learnGame(&g.earlyDeals[i], shaping)
		}
	}
	l.step(rate)
	return learned
}

func (l *learner) learnGame(g *playedGame, shaping float64) {
	target := float32(1)
	if last := len(g.decisions) - 1; g.cutShort {
		// With no weight, this only reads the chance.
		target = l.model.addGradient(l.grad, g.decisions[last].ending, 0, 0) + g.decisions[last].luck
	} else if !g.won {
		target = float32(shaping * g.progress)
	}
	// The targets come from today's model, so that old games stay useful.
	for _, d := range slices.Backward(g.decisions) {
		if target -= d.luck; len(d.ending.features) > 0 {
			chance := l.model.addGradient(l.grad, d.ending, target, 1)
			target = lambda*target + (1-lambda)*chance
		}
		if len(d.onTheWay.features) > 0 {
			l.model.addGradient(l.grad, d.onTheWay, target, quietWeight)
		}
	}
}

// follow moves the average that share of the way to the model.
func (l *learner) follow(share float32) {
	for i := range l.model {
		for j, w := range &l.model[i] {
			l.average[i][j] += (w - l.average[i][j]) * share
		}
	}
}

// learnMove takes one step of Poisson regression towards the chance that such a move is made.
func (m model) learnMove(f search.MoveFeatures, made bool) {
	const rate, start, decay = 0.004, -0.3, 0.002
	var sum float32
	for _, i := range f {
		sum += *m.policy(i)
	}
	miss := -min(float32(math.Exp(float64(sum))), 2)
	if made {
		miss++
	}
	for _, i := range f {
		w := m.policy(i)
		*w += rate * (miss - decay*(*w-start))
	}
}

func (l *learner) step(rate float64) {
	l.steps++
	// The floor keeps a rare feature from taking full steps on a few samples,
	// and the running means out of the slow subnormal numbers.
	const floor, tiny = 0.2, 1e-12
	size := float32(rate * math.Sqrt(1-math.Pow(varianceDecay, float64(l.steps))) / (1 - math.Pow(momentumDecay, float64(l.steps))))
	keep := float32(1 - rate*weightDecay)
	for i := range l.model {
		if i >= l.model.features() && i < l.model.features()+policyRows {
			continue
		}
		weights, momentum, variance := &l.model[i], &l.momentum[i], &l.variance[i]
		for j, g := range &l.grad[i] {
			m := momentum[j]*momentumDecay + g*(1-momentumDecay) + tiny
			v := variance[j]*varianceDecay + g*g*(1-varianceDecay) + tiny
			momentum[j], variance[j] = m, v
			weights[j] = weights[j]*keep - size*m/(float32(math.Sqrt(float64(v)))+floor)
		}
		l.grad[i] = row{}
	}
}
