package relaxed

import (
	"math/bits"

	"arachnid/internal/engine"
)

// expand visits each state that one irreversible step leads to. It takes the results of rearrange.
func (g *game) expand(s *state, movable *cardSet, kings mask) {
	if kings != 0 && s.ends.has(engine.Ace) {
		g.finishRuns(s, kings)
	}
	for column := range g.columns {
		head, ok := g.head(s, column, s.dealt[column])
		if !ok {
			continue
		}
		if s.dealt[column] != 0 && head.rank < engine.King {
			g.join(s, column, head)
		}
		if movable[head.rank]&head.bit != 0 {
			g.moveHead(s, column, head)
		}
	}
	if int(s.deals) < len(g.rows) {
		g.fillGapsAndDeal(s, engine.Ace)
	}
}

// moveHead moves a head to a parent if there is one, and otherwise to a gap.
func (g *game) moveHead(s *state, column int, head card) {
	next, r := *s, head.rank
	next.links[r] |= allLinks(head.bit, s.bare[r+1])
	next.parked.add(head)
	if s.ends.has(r + 1) {
		next.ends -= one(r + 1)
	} else {
		next.gaps--
		next.floors += one(r)
		next.onFloor[r] |= next.parked[r]
	}
	if next.gaps == 0 {
		// No card can be parked, so the counts are the real ones.
		next.parked = cardSet{}
		for r := engine.Ace; r <= engine.King; r++ {
			if !next.ends.has(r) {
				next.bare[r] = 0
			}
		}
	}
	g.removeHead(&next, column)
}

// removeHead visits s with a column's top head gone. It changes s.
func (g *game) removeHead(s *state, column int) {
	if s.dealt[column] == 0 {
		s.layers[column]--
		g.turnUp(s, column)
		g.visit(s)
		return
	}
	deal := s.dealt[column].last()
	s.dealt[column] &^= 1 << deal
	g.uncover(s, column, deal, g.visit)
}

// finishRuns lets each of the Kings leave with its run. The run's cards stay in the state's sets.
func (g *game) finishRuns(s *state, kings mask) {
	faceUp := g.faceUp(s)
	for suit := range g.suits {
		own := kings & g.suits[suit][engine.King]
		if own == 0 || g.runsAmong(&faceUp, suit) <= int(s.finished[suit]) {
			continue
		}
		done := *s
		done.finished[suit]++
		done.ends -= one(engine.Ace)
		for column := range g.columns {
			if head, ok := g.head(s, column, s.dealt[column]); ok && head.rank == engine.King && head.bit&own != 0 {
				next := done
				next.open[engine.King] &^= head.bit
				g.removeHead(&next, column)
			}
		}
		if s.onFloor[engine.King]&own != 0 {
			done.floors -= one(engine.King)
			done.gaps++
			done.floorsMoved = true
			g.visit(&done)
		}
	}
}

// faceUp returns every card that has been playable so far.
func (g *game) faceUp(s *state) (cards cardSet) {
	for column, layers := range g.columns {
		for i := int(s.layers[column]); i < len(layers); i++ {
			cards.addAll(&layers[i].cards)
		}
	}
	for _, row := range g.rows[:s.deals] {
		for _, c := range row {
			cards.add(c)
		}
	}
	return cards
}

// runsAmong returns how many whole runs of a suit the cards make.
func (g *game) runsAmong(cards *cardSet, suit int) int {
	runs := bits.OnesCount8(cards[engine.King] & g.suits[suit][engine.King])
	for r := engine.Ace; r < engine.King; r++ {
		runs = min(runs, bits.OnesCount8(cards[r]&g.suits[suit][r]))
	}
	return runs
}
