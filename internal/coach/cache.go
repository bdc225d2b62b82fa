package coach

import (
	"sync"

	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

const answersPerGeneration = 2048

// A cache keeps recent verdicts by position. When the newer of its two
// generations is full, the older is dropped.
type cache struct {
	mu           sync.Mutex
	newer, older map[string]solver.Result
}

func keyOf(p *engine.Position) string { return string(p.AppendKey([]byte(p.Variant().ID + " "))) }

func (c *cache) get(p *engine.Position) (solver.Result, bool) {
	key := keyOf(p)
	c.mu.Lock()
	defer c.mu.Unlock()
	result, ok := c.newer[key]
	if !ok {
		result, ok = c.older[key]
	}
	return result, ok
}

func (c *cache) put(p *engine.Position, result solver.Result) {
	key := keyOf(p)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.newer == nil || len(c.newer) >= answersPerGeneration {
		c.older, c.newer = c.newer, map[string]solver.Result{}
	}
	c.newer[key] = result
}
