package relaxed

import "arachnid/internal/engine"

// rearrange adds to a state all that moves of loose cards can lead to. It returns
// the cards that may then be moved, and the Kings that may head a finished run.
//
// A move of one rank affects only the ranks above it, so one pass up from the
// Aces is enough, unless it opens a gap.
func (g *game) rearrange(s *state) (movable cardSet, kings mask) {
	// Three kinds of card that may head a run of one suit, at the current rank.
	var (
		free     mask // the run ends a column
		costsGap mask // it ends a column only while a card is parked
		toAce    mask // it goes down to an Ace
	)
	for r := engine.Ace; r <= engine.King; r++ {
		inSuit, open := s.links[r-1]&g.sameSuit[r-1], s.open[r]
		free, costsGap, toAce = inSuit.parentsOf(free)&open, inSuit.parentsOf(costsGap)&open, inSuit.parentsOf(toAce)&open
		if r == engine.Ace {
			toAce = open
		}
		switch {
		case s.ends.has(r):
			free |= s.bare[r]
		case s.gaps > 0:
			costsGap |= s.bare[r]
		default:
			s.bare[r] = 0
		}
		switch places := int(s.gaps) + min(1, s.ends.of(r+1)); {
		case places >= 2:
			movable[r] = free | costsGap
		case places == 1:
			movable[r] = free
		}
		if s.moveLoose(r, movable[r]) {
			return g.rearrange(s)
		}
	}
	return movable, toAce
}

// moveLoose lets the loose ones among a rank's movable cards go to every place
// that may take them. It reports whether that opened a gap.
func (s *state) moveLoose(r engine.Rank, movable mask) (openedGap bool) {
	if !s.floors.has(r) {
		s.onFloor[r] = 0
	}
	moving := movable & (s.links[r].childrenOf(0xFF) | s.onFloor[r] | s.parked[r])
	if moving == 0 {
		return false
	}
	s.bare[r+1] |= s.links[r].parentsOf(moving) & s.open[r+1]
	s.links[r] |= allLinks(moving, s.bare[r+1])
	if s.gaps > 0 {
		s.parked[r] |= moving
	}
	if moving&s.onFloor[r] == 0 {
		return false
	}
	s.onFloor[r] |= s.parked[r] // it can change places with a parked card
	if !s.ends.has(r + 1) {
		return false
	}
	s.parked[r] |= s.onFloor[r]
	s.floors -= one(r)
	s.ends -= one(r + 1)
	s.gaps++
	s.floorsMoved = true
	return true
}
