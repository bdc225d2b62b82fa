package solver

import (
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// plain tries every legal move, depth first, those that make progress before the others.
func plain(b *search.Budget, p *engine.Position) (Verdict, []engine.Move) {
	const maxPositions, maxDepth = 500_000, 250
	seen, verdict := map[string]bool{}, Unwinnable
	var line []engine.Move
	var key []byte
	var visit func() bool
	visit = func() bool {
		if key = p.AppendKey(key[:0]); p.Won() || seen[string(key)] {
			return p.Won()
		}
		if !b.Spend(1) || len(seen) > maxPositions || len(line) > maxDepth {
			verdict = Unknown
			return false
		}
		seen[string(key)] = true
		rank := func(m engine.Move) int {
			step, _ := p.Apply(m)
			defer p.Undo(step)
			switch {
			case step.TurnedAny() || m.To.IsFoundation():
				return 0
			case m.From == engine.Waste:
				return 1
			case m.IsDeal():
				return 2
			}
			return 3
		}
		moves := p.Legal()
		slices.SortStableFunc(moves, func(a, b engine.Move) int { return rank(a) - rank(b) })
		for _, m := range moves {
			step, _ := p.Apply(m)
			if line = append(line, m); visit() {
				return true
			}
			line = line[:len(line)-1]
			p.Undo(step)
		}
		return false
	}
	if visit() {
		return Winnable, line
	}
	return verdict, nil
}
