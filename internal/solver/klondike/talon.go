package klondike

// playable returns the cards that dealing alone can bring to the top of the waste.
func (l *layout) playable(s *state) (cards set) {
	if l.draw == 1 || s.talon == 0 {
		return s.talon
	}
	// Each card shows in this pass or in a whole one; the last card shows in both.
	var last card
	count, inThisPass, inWholePass := 0, int(s.waste), l.draw
	if inThisPass == 0 {
		inThisPass = l.draw
	}
	for _, c := range l.order {
		if !s.talon.has(c) {
			continue
		}
		count++
		if last = c; count == inThisPass {
			cards, inThisPass = cards|c.only(), count+l.draw
		}
		if count == inWholePass {
			cards, inWholePass = cards|c.only(), count+l.draw
		}
	}
	return cards | last.only()
}

// deals returns how many deals bring a card of the talon to the top of the waste, if any do.
func (l *layout) deals(s *state, c card) (n int, ok bool) {
	place, size, waste := (s.talon&l.before[c]).len()+1, s.talon.len(), int(s.waste)
	if place < waste || place < size && (place-waste)%l.draw != 0 {
		n, waste = (size-waste+l.draw-1)/l.draw+1, 0
	}
	return n + (place-waste+l.draw-1)/l.draw, place == size || (place-waste)%l.draw == 0
}

// take deals up to a playable card, and removes it from the talon.
func (l *layout) take(s *state, c card) {
	s.waste = uint8((s.talon & l.before[c]).len())
	s.talon &^= c.only()
}

// phase is equal for two states with one talon if the same cards are playable.
func (l *layout) phase(s *state) uint8 {
	if int(s.waste)%l.draw == 0 || int(s.waste) == s.talon.len() {
		return 0
	}
	return s.waste
}
