package play

import (
	"bytes"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

func sameDeal(a, b *store.Game) bool { return a.Variant == b.Variant && a.Deal == b.Deal }

// supersedes reports whether a copy of a game should replace the one that is
// kept: a won one stands, else the later.
func supersedes(other, kept *store.Game) bool {
	switch {
	case kept.WonAt != 0 || other.WonAt != 0:
		return kept.WonAt == 0
	// Merely looking at an old copy renews its date, so the moves are asked first.
	case continues(other, kept):
		return true
	case continues(kept, other):
		return false
	}
	return other.UpdatedAt > kept.UpdatedAt
}

// continues reports whether a is b with more moves made. Only an undo shortens
// a line, so with no more undos b cannot have come from a.
func continues(a, b *store.Game) bool {
	return len(a.Line) > len(b.Line) && bytes.HasPrefix(a.Line, b.Line) && a.Undos >= b.Undos
}

// leadsTo reports whether nothing is lost by keeping only the later of two copies.
func leadsTo(earlier, later *store.Game) bool {
	onTable := earlier.Line[:earlier.Cursor*engine.PackedMoveSize]
	return bytes.HasPrefix(later.Line, onTable) && (earlier.WonAt == 0 || earlier.ElapsedMS == later.ElapsedMS)
}
