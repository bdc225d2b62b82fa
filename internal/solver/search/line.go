package search

import "arachnid/internal/engine"

// Wins reports whether the engine allows each move of the line, and ends with a win.
func Wins(p engine.Position, line []engine.Move) bool {
	for _, m := range line {
		if _, err := p.Apply(m); err != nil {
			return false
		}
	}
	return p.Won()
}
