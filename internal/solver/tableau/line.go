package tableau

import (
	"slices"

	"arachnid/internal/engine"
)

// A Step names a move by its cards and not by its columns, so it keeps its
// meaning when an earlier step is left out.
type Step struct {
	Card   engine.Card
	On     engine.Card // a card, Floor, or Foundation
	Column uint8       // for Floor, the empty column to prefer
}

// Foundation is the On of a Step that sends its card up.
const Foundation engine.Card = 0xFF

// Deal is the step that deals the stock.
var Deal = Step{}

// Line turns steps that win from p into moves, without those that the win does not need.
func Line(p *engine.Position, steps []Step) []engine.Move {
	table := new(engine.Position)
	best, _ := play(p, table, steps, nil, nil)
	steps = slices.Clone(steps)
	var spare []Step
	var moves []engine.Move
	for shorter := true; shorter; {
		shorter = false
		for i := len(steps) - 1; i >= 0; i-- {
			if i >= len(steps) || !movesAgain(steps, i) {
				continue
			}
			var kept []Step
			spare = append(append(spare[:0], steps[:i]...), steps[i+1:]...)
			if moves, kept = play(p, table, spare, moves[:0], spare[:0]); table.Won() {
				best, moves, steps, spare, shorter = moves, best, kept, steps, true
			}
		}
	}
	return best
}

// movesAgain reports whether a step may be a detour: its card goes on to another place, or it fills a gap.
func movesAgain(steps []Step, i int) bool {
	s := steps[i]
	return s != Deal && (s.On == Floor || slices.ContainsFunc(steps[i+1:], func(later Step) bool { return later.Card == s.Card }))
}

// play makes the steps on table from start, and appends the moves and the steps
// that it made. It skips a step that cannot be made, but a card that
// cannot go up yet goes up as soon as it can.
func play(start, table *engine.Position, steps []Step, moves []engine.Move, made []Step) ([]engine.Move, []Step) {
	*table = *start
	try := func(s Step) bool {
		m, ok := s.move(table)
		if !ok {
			return false
		}
		_, err := table.Apply(m)
		if err == nil {
			moves, made = append(moves, m), append(made, s)
		}
		return err == nil
	}
	var overdue Set
	for _, s := range steps {
		if !try(s) {
			if s.On == Foundation {
				overdue |= Only(s.Card)
			}
			continue
		}
		for column := 0; overdue != 0 && column < Columns; column++ {
			if end, _ := table.Top(engine.Place(column)); overdue.Has(end) && try(Step{Card: end, On: Foundation}) {
				overdue, column = overdue&^Only(end), -1
			}
		}
	}
	return moves, made
}

func (s Step) move(p *engine.Position) (m engine.Move, ok bool) {
	if s == Deal {
		return engine.DealMove, true
	}
	if s.On == Foundation {
		m.To, ok = engine.FoundationOf(s.Card.Suit()), true
	}
	for column := range engine.Place(Columns) {
		end, _ := p.Top(column)
		if end == s.On && (!ok || column == engine.Place(s.Column)) {
			m.To, ok = column, true
		}
		if m.Count == 0 {
			cards := p.Column(int(column)).Cards()
			if i := slices.Index(cards, s.Card); i >= 0 {
				m.From, m.Count = column, uint8(len(cards)-i)
			}
		}
	}
	return m, ok && m.Count > 0
}
