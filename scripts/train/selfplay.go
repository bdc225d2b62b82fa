package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

// A player plays training games.
type player struct {
	search     search.Search
	net        *network.Net
	settings   search.Settings
	learnMove  func(f search.MoveFeatures, made bool)
	random     *rand.Rand
	replays    int // see course
	earlyDeals int
	meter      luckMeter
	dealable   []*engine.View     // the positions of the last game in which Hint could have dealt, and did not
	waiting    []*engine.Position // to be replayed
}

const (
	// A position is promising if its logit is this much above the start's.
	promising = network.LogitOne * 2 / 3
	// With this logit it is too nearly won to be worth playing again.
	nearlyWon = network.LogitOne * 3 / 2
)

// An input is a search.Input in less memory. It has no features if there is nothing to learn.
type input struct {
	features []uint16
	head     int
}

// A decision is one plan of a game: where it ended, and perhaps a position on its way.
type decision struct {
	ending, onTheWay input
	luck             float32 // of the cards that it showed
}

// A playedGame is what one training game gave.
type playedGame struct {
	won        bool
	cutShort   bool // it was left before its end
	replay     bool // it began in the middle of another
	progress   float64
	moves      int
	decisions  []decision
	earlyDeals []playedGame // that branch off from it
}

// playNext plays a new deal, or a promising position of the last one with its hidden cards shuffled.
func (pl *player) playNext(variant *engine.Variant) playedGame {
	if len(pl.waiting) > 0 {
		g, _ := pl.play(pl.waiting[0], variant.Start("1").FaceDown(), math.MaxInt)
		g.replay, pl.waiting = true, pl.waiting[1:]
		return g
	}
	p := variant.Start(trainingDeal(pl.random))
	g, views := pl.play(p, p.FaceDown(), math.MaxInt)
	for i := 0; i < pl.replays && len(views) > 0; i++ {
		pl.waiting = append(pl.waiting, pl.shuffled(views[pl.random.IntN(len(views))]))
	}
	if dealable := pl.dealable; len(dealable) > 0 {
		for range pl.earlyDeals {
			// Mostly the first ones, which give up the most.
			at := min(pl.random.IntN(len(dealable)), pl.random.IntN(len(dealable)))
			g.earlyDeals = append(g.earlyDeals, pl.dealEarly(dealable[at], variant.Start("1").FaceDown()))
		}
	}
	return g
}

// shuffled returns a position with the view's visible cards, and the others at random.
func (pl *player) shuffled(v *engine.View) *engine.Position {
	hidden := v.Unseen()
	pl.random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	return v.Guess(hidden)
}

// dealEarly deals at once, and plays a few plans to see what that has cost.
func (pl *player) dealEarly(v *engine.View, hiddenAtStart int) playedGame {
	const plans = 6
	deal := decision{ending: compact(pl.search.Input(pl.search.Judge(v, pl.net, pl.settings, engine.DealMove), 0))}
	p := pl.shuffled(v)
	_, _ = p.Apply(engine.DealMove)
	deal.luck = float32(pl.meter.luck(v, []engine.Move{engine.DealMove}, p))
	g, _ := pl.play(p, hiddenAtStart, plans)
	g.decisions = slices.Insert(g.decisions, 0, deal)
	return g
}

// play makes the best plan until the game ends, or has had maxPlans. It also returns the promising positions.
func (pl *player) play(p *engine.Position, hiddenAtStart, maxPlans int) (g playedGame, views []*engine.View) {
	var first network.Logit
	pl.dealable = nil
	for !p.Won() && !g.cutShort {
		v := p.View()
		line := hint.Finish(v)
		if line == nil {
			endings := pl.search.Run(v, pl.net, pl.settings)
			if len(endings) == 0 {
				break
			}
			best := slices.MinFunc(endings, search.Compare)
			line = pl.search.Line(best)
			pl.search.Choices(best, pl.learnMove)
			g.decisions = append(g.decisions, pl.decision(best, len(line)))
			if g.moves == 0 {
				first = best.Logit
			} else if best.Logit > first+promising && best.Logit < nearlyWon && search.Stage(v) > 0 {
				views = append(views, v)
			}
			if pl.earlyDeals > 0 && best.Event == search.Turn && search.Stage(v) > 0 && v.Check(engine.DealMove) == nil {
				pl.dealable = append(pl.dealable, v)
			}
			g.cutShort = len(g.decisions) >= maxPlans && best.Event != search.Win
		}
		for _, m := range line {
			_, _ = p.Apply(m)
		}
		if g.moves += len(line); showedCards(v, p) {
			g.decisions[len(g.decisions)-1].luck = float32(pl.meter.luck(v, line, p))
		}
	}
	g.won, g.progress = p.Won(), progress(p, hiddenAtStart)
	return g, views
}

func (pl *player) decision(e search.Ending, moves int) (d decision) {
	if e.Event != search.Win {
		d.ending = compact(pl.search.Input(e, 0))
	}
	// Long lines are where the search needs guiding.
	if pl.random.IntN(4) < moves {
		d.onTheWay = compact(pl.search.Input(e, 1+pl.random.IntN(moves)))
	}
	return d
}

func compact(in search.Input) input {
	features := make([]uint16, len(in.Features))
	for i, f := range in.Features {
		features[i] = uint16(f)
	}
	return input{features, in.Head}
}

// progress rates a lost game from 0 to 1, by the cards that were turned and
// those that left. It gives a new network something to learn before it can win.
func progress(p *engine.Position, hiddenAtStart int) float64 {
	left := p.Finished().Len()
	for suit := range engine.Spades + 1 {
		left += int(p.Foundation(suit))
	}
	return 0.7*(1-float64(p.FaceDown())/float64(hiddenAtStart)) + 0.3*float64(left)/float64(p.Variant().Cards())
}
