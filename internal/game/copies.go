package game

import (
	"bytes"

	"arachnid/internal/engine"
)

// SameDeal reports whether two games are of the same variant and deal.
func SameDeal(a, b *State) bool { return a.Variant == b.Variant && a.Deal == b.Deal }

// Supersedes reports whether another copy of a game should replace the stored
// one. A won copy is preferred, then the one that went further, then the newer.
func Supersedes(other, stored *State) bool {
	switch {
	case stored.Won() || other.Won():
		return !stored.Won()
	// Merely looking at an old copy renews its date, so the moves are compared first.
	case continues(other, stored):
		return true
	case continues(stored, other):
		return false
	}
	return other.UpdatedAt > stored.UpdatedAt
}

// continues reports whether a is b with more moves made. Only an undo shortens
// a line, so with no more undos b cannot have come from a.
func continues(a, b *State) bool {
	return len(a.Line) > len(b.Line) && bytes.HasPrefix(a.Line, b.Line) && a.Undos >= b.Undos
}

// LeadsTo reports whether nothing is lost by keeping only the later of two copies.
func LeadsTo(earlier, later *State) bool {
	onTable := earlier.Line[:earlier.Cursor*engine.PackedMoveSize]
	return bytes.HasPrefix(later.Line, onTable) && (!earlier.Won() || earlier.ElapsedMS == later.ElapsedMS)
}
