package klondike

import (
	"math"
	"slices"
)

const never = math.MaxInt32

// length returns the number of moves that a plan takes to win, or never.
func (l *layout) length(s state, p plan) (total int) {
	for _, a := range p {
		moves, ok := l.do(&s, a)
		if !ok {
			return never
		}
		total += moves
	}
	if !s.won() {
		return never
	}
	return total
}

// shorten returns a plan that wins in no more moves. The search takes deals to
// be free, so most of the gain comes from playing cards as the stock shows them.
func (l *layout) shorten(start *state, p plan) plan {
	p = l.trim(start, p)
	for _, park := range []bool{false, true} {
		if other := l.trim(start, l.reorder(*start, p, park)); l.length(*start, other) < l.length(*start, p) {
			p = other
		}
	}
	return p
}

// trim leaves out each action, or pair of one card's actions, that the plan is shorter without.
func (l *layout) trim(start *state, p plan) plan {
	best := l.length(*start, p)
	var other plan
	for i := len(p) - 2; i >= 0; i-- {
		if i >= len(p) {
			continue
		}
		again := slices.IndexFunc(p[i+1:], func(a action) bool { return a.card == p[i].card })
		if again < 0 {
			continue
		}
		other = append(append(other[:0], p[:i]...), p[i+1:]...)
		length := l.length(*start, other)
		if length == never {
			other = slices.Delete(other, i+again, i+again+1)
			length = l.length(*start, other)
		}
		if length < best {
			p, other, best = other, p, length
		}
	}
	return p
}

// reorder reorders a plan: at each point it makes the action that takes the fewest
// deals, of those after which the rest still wins. With park, a card of the talon that
// is bound for its foundation may wait in a column.
func (l *layout) reorder(s state, p plan, park bool) (done plan) {
	p = slices.Clone(p)
	var rest, bestRest plan
	for len(p) > 0 {
		best, fewest := action{}, never
		var met set
		for i, a := range p {
			if met.has(a.card) {
				continue
			}
			met |= a.card.only()
			next, skip := s, 1
			moves, ok := l.do(&next, a)
			if !ok && park && s.talon.has(a.card) {
				a.up, skip = false, 0
				moves, ok = l.do(&next, a)
			}
			if !ok || moves >= fewest {
				continue
			}
			if rest = append(append(rest[:0], p[:i]...), p[i+skip:]...); i == 0 && skip == 1 || l.length(next, rest) != never {
				best, fewest, rest, bestRest = a, moves, bestRest, rest
			}
		}
		l.do(&s, best)
		done, p, bestRest = append(done, best), bestRest, p
	}
	return done
}
