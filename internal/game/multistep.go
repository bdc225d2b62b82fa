package game

import (
	"slices"

	"arachnid/internal/engine"
)

// A multi-step move takes a descending group of mixed suits to another column
// by legal moves. Parts of it wait in empty columns, or on spare cards: those at
// the end of other columns. Every other card ends where it began.

// MultiStepMoves returns every multi-step move that there is room for.
func MultiStepMoves(view *engine.View) (moves []engine.Move) {
	for from := range view.Columns() {
		for count := view.Liftable(from) + 1; ; count++ {
			group := engine.Group{From: engine.Place(from), Count: count}
			if !isMixedGroup(view, group) {
				break
			}
			for _, to := range multiStepTargets(view, group) {
				moves = append(moves, group.To(to))
			}
		}
	}
	return moves
}

// multiStepTargets returns the columns that a mixed group has room to reach.
func multiStepTargets(view *engine.View, g engine.Group) (targets []engine.Place) {
	// All empty columns need the same room, and so do all the others.
	hasRoom := map[bool]bool{}
	for to := range engine.Place(view.Variant().Columns) {
		if !fitsMixedGroup(view, g.To(to)) {
			continue
		}
		_, filled := view.Top(to)
		if _, known := hasRoom[filled]; !known {
			hasRoom[filled] = planSteps(view, g.To(to)) != nil
		}
		if hasRoom[filled] {
			targets = append(targets, to)
		}
	}
	return targets
}

// lacksRoom reports whether a mixed group fits a column that it has no room to reach.
func lacksRoom(view *engine.View, g engine.Group) bool {
	targets := multiStepTargets(view, g)
	return slices.ContainsFunc(view.Variant().Places(), func(to engine.Place) bool {
		return fitsMixedGroup(view, g.To(to)) && !slices.Contains(targets, to)
	})
}

// isMixedGroup reports whether the cards are face up and in order, and only their suits stop them moving together.
func isMixedGroup(view *engine.View, g engine.Group) bool {
	v := view.Variant()
	if v.Lift != engine.SameSuit || int(g.From) >= v.Columns {
		return false
	}
	column := view.Column(int(g.From))
	if g.Count <= view.Liftable(int(g.From)) || g.Count > column.Len()-column.Down() {
		return false
	}
	cards := column.Cards()[column.Len()-g.Count:]
	for i := 1; i < len(cards); i++ {
		if !v.Lands(cards[i], cards[i-1]) {
			return false
		}
	}
	return true
}

// fitsMixedGroup reports whether a move is of a mixed group, to a column that takes its first card.
func fitsMixedGroup(view *engine.View, m engine.Move) bool {
	group := engine.Group{From: m.From, Count: int(m.Count)}
	if int(m.To) >= view.Variant().Columns || m.To == m.From || !isMixedGroup(view, group) {
		return false
	}
	if top, filled := view.Top(m.To); filled {
		return view.Variant().Lands(FirstCard(view, group), top)
	}
	return view.Variant().FillsGap(FirstCard(view, group))
}

// asMultiStep returns the multi-step move that m names, if any. A typed move may have no count.
func asMultiStep(view *engine.View, m engine.Move) (engine.Move, bool) {
	if m.Count > 0 {
		return m, fitsMixedGroup(view, m)
	}
	if top, filled := view.Top(m.To); filled {
		if last, ok := view.Top(m.From); ok && top.Rank() > last.Rank() {
			m.Count = uint8(top.Rank() - last.Rank())
		}
	}
	return m, fitsMixedGroup(view, m)
}

// moveInSteps makes a multi-step move. Its steps count as moves, and one Undo takes them all back.
func (g *Game) moveInSteps(in input, m engine.Move) Outcome {
	steps, from := planSteps(g.View(), m), g.Cursor
	switch {
	case steps == nil:
		return refuse(NoRoom)
	case from+len(steps) > in.MaxMoves:
		return refuse(MoveLimit)
	}
	line := g.line.Clone()
	play := line.Play
	for _, step := range steps {
		if err := play(step); err != nil {
			return refuse(RefusalOf(err))
		}
		play = line.PlayAlong
	}
	g.line = line
	return g.moved(in, from)
}
