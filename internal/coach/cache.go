package coach

import (
	"arachnid/internal/engine"
	"arachnid/internal/recent"
	"arachnid/internal/solver"
)

const answersKept = 2048

// A cache keeps recent verdicts by position.
type cache struct {
	byKey *recent.Map[string, solver.Result]
}

func newCache() cache { return cache{recent.NewMap[string, solver.Result](answersKept)} }

func keyOf(p *engine.Position) string { return string(p.AppendKey([]byte(p.Variant().ID + " "))) }

func (c cache) get(p *engine.Position) (solver.Result, bool) { return c.byKey.Get(keyOf(p)) }

func (c cache) put(p *engine.Position, result solver.Result) { c.byKey.Put(keyOf(p), result) }
