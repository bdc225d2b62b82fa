package templates

import (
	"slices"
	"strings"

	"arachnid/internal/engine"
)

// suggested returns the move that a tap on the marked cards makes, in the notation, or "".
func (b *Board) suggested() string {
	if b.Pointed == nil || b.Refused {
		return ""
	}
	return b.Pointed.String()
}

func (b *Board) multiStepList() string { return strings.Join(engine.Notation(b.MultiStep), " ") }

// allows reports whether a move can be made, in one step or several.
func (b *Board) allows(m engine.Move) bool {
	return b.View.Check(m) == nil || slices.Contains(b.MultiStep, m)
}

// canLift reports whether a group can be picked up, for a move in one step or several.
func (b *Board) canLift(g engine.Group) bool {
	_, err := b.View.Lift(g.From, g.Count)
	return err == nil || slices.ContainsFunc(b.MultiStep, func(m engine.Move) bool { return m == g.To(m.To) })
}
