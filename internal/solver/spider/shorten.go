package spider

import (
	"slices"

	"arachnid/internal/engine"
)

// Two moves further apart than this can seldom be merged.
const detourReach = 24

// shortLine returns the line to the win, without its detours.
func (b *board) shortLine() []engine.Move {
	line := b.tree.line(b.win.node)
	at := *b.tree.at(0)
	for i := 0; i < len(line); {
		if shorter, ok := b.mergeMoves(&at, line[i:]); ok {
			line = append(line[:i], shorter...)
			continue
		}
		b.play(&at, line[i])
		i++
	}
	return line
}

// mergeMoves looks for a later move of the same cards as the line's first,
// and makes one move of the two, or none if the cards go back. The result shares the line's memory.
func (b *board) mergeMoves(start *node, line []engine.Move) ([]engine.Move, bool) {
	first, goal := line[0], *start
	if first.IsDeal() {
		return nil, false
	}
	b.play(&goal, first)
	var memory [detourReach + 1]engine.Move
	for j := 1; j < min(len(line), detourReach); j++ {
		second := line[j]
		if b.play(&goal, second); second.From != first.To {
			continue
		}
		direct := engine.Move{From: first.From, To: second.To, Count: first.Count}
		for _, when := range [2]int{0, j - 1} {
			trial := append(memory[:0], line[1:j]...)
			if direct.From != direct.To {
				trial = slices.Insert(trial, when, direct)
			}
			if b.leadsTo(*start, trial, &goal) {
				rest := line[j+1-len(trial):]
				copy(rest, trial)
				return rest, true
			}
		}
	}
	return nil, false
}

// leadsTo reports whether the moves are legal from n, and end at the goal.
func (b *board) leadsTo(n node, moves []engine.Move, goal *node) bool {
	for _, m := range moves {
		if m.IsDeal() {
			if slices.Contains(n.table[:b.columns], gap) {
				return false
			}
		} else if from, to := n.table[m.From], n.table[m.To]; m.Count > from.length() || to != gap && to.rank() != from.rank()+m.Count {
			return false
		}
		b.play(&n, m)
	}
	return n.table == goal.table
}
