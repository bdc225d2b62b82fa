package relaxed

import (
	"iter"
	"unsafe"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A Result is what a search of the relaxed game found.
type Result uint8

// The results.
const (
	Unfinished Result = iota // more work may prove a loss
	NoProof                  // the relaxed game can be won, or does not fit in memory
	Lost                     // so the real position is lost too
)

const (
	// With this many gaps almost any move is possible, and a loss is seldom proven.
	manyGaps = 4
	// A state takes about as long as this many positions of the other searches.
	workPerState = 4
	// The bytes for one state of a level, with its entry in the index.
	stateBytes = int(unsafe.Sizeof(state{})) + 40
	chunkSize  = 256
)

// A level holds the states that are the same number of steps from the start. It grows in chunks, so it never copies them.
type level struct {
	chunks []*[chunkSize]state
	size   int32
}

func (l *level) at(i int32) *state { return &l.chunks[i/chunkSize][i%chunkSize] }

func (l *level) add(s *state) {
	if int(l.size) == len(l.chunks)*chunkSize {
		l.chunks = append(l.chunks, new([chunkSize]state))
	}
	*l.at(l.size) = *s
	l.size++
}

// Search tries to prove p lost, in about that much work and that many bytes.
func Search(b *search.Budget, p *engine.Position, work int64, maxBytes int) Result {
	g, start, ok := newGame(p)
	if !ok {
		return NoProof
	}
	end := b.Used() + work
	for s, bytes := range g.states(start) {
		if g.mayBeWon(s) || bytes > maxBytes {
			return NoProof
		}
		if !b.Spend(workPerState) || b.Used() > end {
			return Unfinished
		}
	}
	return Lost
}

// states yields every state that can be reached, with the bytes in use. It goes
// breadth first, so that all ways to a key are merged before the key is expanded.
func (g *game) states(start state) iter.Seq2[*state, int] {
	var current, next level
	index := map[uint64]int32{}
	g.visit = func(s *state) {
		hash := s.hash()
		if i, ok := index[hash]; ok && next.at(i).key == s.key {
			next.at(i).merge(s)
			return
		}
		index[hash] = next.size
		next.add(s)
	}
	return func(yield func(*state, int) bool) {
		for current.add(&start); current.size > 0; current, next = next, current {
			next.size = 0
			clear(index)
			for i := range current.size {
				s := current.at(i)
				movable, kings := g.rearrange(s)
				if !yield(s, (len(current.chunks)+len(next.chunks))*chunkSize*stateBytes) {
					return
				}
				g.expand(s, &movable, kings)
			}
		}
	}
}

// mayBeWon reports whether the search gives up at a state: it has many gaps, or no heads and no stock.
func (g *game) mayBeWon(s *state) bool {
	return s.gaps >= manyGaps ||
		int(s.deals) == len(g.rows) && s.layers == [engine.MaxColumns]uint8{} && s.dealt == [engine.MaxColumns]dealSet{}
}
