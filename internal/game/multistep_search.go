package game

import (
	"iter"
	"slices"

	"arachnid/internal/engine"
)

// A stepSearch is a breadth-first search for the steps of a multi-step move. It
// moves only the group's cards, and never builds on a card that turns up meanwhile.
type stepSearch struct {
	rules *engine.Variant
	move  engine.Move
	cards []engine.Card   // the group, from its highest card
	under [][]engine.Card // each column without the group
}

// A stepNode is where the group's cards lie after some steps.
type stepNode struct {
	columns [engine.RunLength]engine.Place // of each card
	step    engine.Move
	parent  int
}

// planSteps returns the fewest legal moves that make m, or nil if there is no room.
// The move must pass fitsMixedGroup.
func planSteps(view *engine.View, m engine.Move) []engine.Move {
	s := stepSearch{rules: view.Variant(), move: m}
	for i := range view.Columns() {
		s.under = append(s.under, view.Column(i).Cards())
	}
	split := len(s.under[m.From]) - int(m.Count)
	s.under[m.From], s.cards = s.under[m.From][:split], s.under[m.From][split:]

	nodes := make([]stepNode, 1)
	for i := range s.cards {
		nodes[0].columns[i] = m.From
	}
	seen := map[uint32]bool{s.key(&nodes[0]): true}
	for at := 0; at < len(nodes); at++ {
		for next := range s.next(nodes[at]) {
			next.parent = at
			if key := s.key(&next); !seen[key] {
				seen[key], nodes = true, append(nodes, next)
			}
			if s.done(&next) {
				return s.steps(nodes)
			}
		}
	}
	return nil
}

// next yields the nodes that are one step on.
func (s *stepSearch) next(n stepNode) iter.Seq[stepNode] {
	return func(yield func(stepNode) bool) {
		count := 0 // the cards that move with this one, or 0 if it cannot move
		for i := len(s.cards) - 1; i >= 0; i-- {
			switch {
			case i == len(s.cards)-1 || n.columns[i+1] != n.columns[i]:
				count = 1
			case count > 0 && s.rules.Carries(s.cards[i], s.cards[i+1]):
				count++
			default:
				count = 0
				continue
			}
			for to := range engine.Place(len(s.under)) {
				if !s.takes(&n, to, i) {
					continue
				}
				next := stepNode{columns: n.columns, step: engine.Move{From: n.columns[i], To: to, Count: uint8(count)}}
				for j := range count {
					next.columns[i+j] = to
				}
				if !yield(next) {
					return
				}
			}
		}
	}
}

// takes reports whether the group's card i may go to a column.
func (s *stepSearch) takes(n *stepNode, to engine.Place, i int) bool {
	under := s.under[to]
	switch {
	case slices.Contains(n.columns[:len(s.cards)], to):
		return i > 0 && n.columns[i-1] == to && n.columns[i] != to
	case i == 0:
		// The highest card moves once. Any empty column can stand for an empty target: see steps.
		return n.columns[0] == s.move.From && (to == s.move.To || len(under) == 0 && len(s.under[s.move.To]) == 0)
	case len(under) == 0:
		return s.rules.FillsGap(s.cards[i])
	}
	top := under[len(under)-1]
	return top != engine.Unknown && s.rules.Lands(s.cards[i], top) && !s.finishesRun(under, s.cards[i:])
}

// finishesRun reports whether the cards would complete a run on a column, and so leave the table.
func (s *stepSearch) finishesRun(column, cards []engine.Card) bool {
	if cards[len(cards)-1].Rank() != engine.Ace || len(column)+len(cards) < engine.RunLength {
		return false
	}
	run := slices.Concat(column[len(column)+len(cards)-engine.RunLength:], cards)
	for i := 1; i < len(run); i++ {
		if !s.rules.Carries(run[i-1], run[i]) {
			return false
		}
	}
	return true
}

// key is the same for nodes that differ only in which empty column, or which spare card, holds a part.
func (s *stepSearch) key(n *stepNode) (key uint32) {
	const onGroup, inGap, onSpare, unmoved = 0, 1, 2, 3
	for i, column := range n.columns[:len(s.cards)] {
		switch key <<= 2; {
		case i == 0 && column == s.move.From:
			key |= unmoved
		case i > 0 && column == n.columns[i-1]:
			key |= onGroup
		case len(s.under[column]) == 0:
			key |= inGap
		default:
			key |= onSpare
		}
	}
	return key
}

func (s *stepSearch) done(n *stepNode) bool {
	return n.columns[0] != s.move.From &&
		!slices.ContainsFunc(n.columns[:len(s.cards)], func(column engine.Place) bool { return column != n.columns[0] })
}

// steps returns the moves that lead to the last node. If the group has ended in
// another empty column than the target, the two swap roles throughout.
func (s *stepSearch) steps(nodes []stepNode) (steps []engine.Move) {
	ended := nodes[len(nodes)-1].columns[0]
	swap := func(column engine.Place) engine.Place {
		switch column {
		case ended:
			return s.move.To
		case s.move.To:
			return ended
		}
		return column
	}
	for at := len(nodes) - 1; at > 0; at = nodes[at].parent {
		step := nodes[at].step
		steps = append(steps, engine.Move{From: swap(step.From), To: swap(step.To), Count: step.Count})
	}
	slices.Reverse(steps)
	return steps
}
