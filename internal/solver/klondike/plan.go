package klondike

// An action takes a card from wherever it is to its foundation, or else to a column.
type action struct {
	card card
	up   bool
}

// A plan is a line without its deals, and without the moves from twin to twin.
type plan []action

func planOf(steps []step) (p plan) {
	for _, st := range steps {
		for supports := st.supports; supports != 0; supports &^= supports.highest().only() {
			p = append(p, action{card: supports.highest()})
		}
		p = append(p, st.action)
	}
	return p
}

// do makes an action if it is legal, and returns the moves that it takes, deals included.
func (l *layout) do(s *state, a action) (moves int, ok bool) {
	c, only := a.card, a.card.only()
	switch {
	case a.up:
		ok = s.ready().has(c) && (s.talon | s.shown&s.bare()).has(c)
	case (s.hidden | s.built).has(c) || s.raised&only.next() != 0:
	case kings.has(c):
		ok = l.gaps(s) > 0
	default:
		ok = s.bare().has(c + 4)
	}
	if ok && s.talon.has(c) {
		if moves, ok = l.deals(s, c); ok {
			l.take(s, c)
		}
	}
	if !ok {
		return 0, false
	}
	uncovers := (s.shown &^ s.built).has(c)
	if a.up {
		s.shown, s.built, s.raised = s.shown&^only, s.built&^only, s.raised|only
	} else {
		s.build(only)
	}
	if uncovers {
		l.uncover(s, c)
	}
	return moves + 1, true
}
