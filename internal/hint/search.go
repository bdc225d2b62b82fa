package hint

import (
	"math"
	"sync"

	"arachnid/internal/engine"
)

// maxPositions is how many positions a search may take up and try the moves of.
var maxPositions = 2000

// A search looks for plans: lines of moves that are a way on. It takes up
// positions in order of distance, where a move that looks best is a short step
// and a doubtful one is a long step, so it follows good lines far.
//
// Following it never goes in circles, because of two rules. A step's length
// depends only on the position that it is made in. And of the positions at one
// distance, all are taken up or none. So after a plan's first move, all that is
// no farther than the rest of the plan was within the limit before, and is
// again: the plan is found anew, a move shorter. The best plan's score thus
// rises with every move, until one that cannot be taken back.
type search struct {
	board
	nodes    []node
	index    map[uint64]int32 // of nodes, by key
	rings    [maxStep + 1][]step
	waiting  int // steps in the rings
	openings []opening
	next     []successor // scratch
}

// A node is a position that the search has taken up.
type node struct {
	table
	worth   int32
	moves   int32 // from the start
	opening int32 // the first of them
}

// A step leads to a position that waits its turn.
type step = node

// An opening is a move from the start.
type opening struct {
	move  engine.Move
	plan  score // of the best plan that begins with it
	gains bool  // it improves the table by itself
}

// A score ranks plans. It depends on where a plan ends and on its length, never on where it began.
type score int64

const noPlan score = math.MinInt64

// An aim says when a search may stop.
type aim bool

const (
	anyPlan  aim = false
	bestPlan aim = true
)

var searches = sync.Pool{New: func() any { return &search{index: map[uint64]int32{}} }}

func newSearch(v *engine.View) *search {
	s := searches.Get().(*search)
	clear(s.index)
	s.nodes, s.openings = s.nodes[:0], s.openings[:0]
	for i := range s.rings {
		s.rings[i] = s.rings[i][:0]
	}
	start := s.load(v)
	s.rings[0], s.waiting = append(s.rings[0], step{table: start, worth: s.worth(&start)}), 1
	return s
}

func (s *search) release() { searches.Put(s) }

// run fills in the openings. Both aims go through the same positions in the
// same order, so Assess and Suggest always agree.
func (s *search) run(a aim) Outlook {
	found := false
	for distance := 0; s.waiting > 0; distance++ {
		first := len(s.nodes)
		if !s.takeUp(distance) {
			if found {
				return Open
			}
			return NoUsefulMove
		}
		for i := first; i < len(s.nodes); i++ {
			if found = s.expand(&s.nodes[i], distance) || found; found && a == anyPlan {
				return Open
			}
		}
	}
	if found {
		return Open
	}
	return NoMovesLeft
}

// takeUp adds the new positions at a distance to the nodes, and reports whether all fit.
func (s *search) takeUp(distance int) bool {
	ring := &s.rings[distance%len(s.rings)]
	first := len(s.nodes)
	for i := range *ring {
		n := &(*ring)[i]
		key := s.key(&n.table)
		switch at, met := s.index[key]; {
		case !met && len(s.nodes) == maxPositions:
			return false
		case !met:
			s.index[key] = int32(len(s.nodes))
			s.nodes = append(s.nodes, *n)
		case int(at) >= first && n.moves < s.nodes[at].moves:
			s.nodes[at] = *n
		}
	}
	s.waiting -= len(*ring)
	*ring = (*ring)[:0]
	return true
}

// expand tries every move of a node, and reports whether any ends a plan.
func (s *search) expand(n *node, distance int) (found bool) {
	s.next = s.appendSuccessors(s.next[:0], &n.table)
	best := n.worth
	for i := range s.next {
		next := &s.next[i]
		next.worth = s.worth(&next.table)
		best = max(best, next.worth)
	}
	for i := range s.next {
		next := &s.next[i]
		to := step{next.table, next.worth, n.moves + 1, s.openingOf(n, next.move, next.worth > n.worth)}
		if plan := s.score(&to); plan != noPlan {
			s.openings[to.opening].plan, found = max(s.openings[to.opening].plan, plan), true
			if s.weights.Stop > 0 && to.turned > 0 {
				continue
			}
		}
		ring := &s.rings[(distance+s.stepLength(next, n.worth, best))%len(s.rings)]
		*ring = append(*ring, to)
		s.waiting++
	}
	if s.dealsUnseen(&n.table) {
		o := &s.openings[s.openingOf(n, engine.DealMove, false)]
		o.plan, found = max(o.plan, forGood+s.net(n)-score(s.weights.Deal)), true
	}
	return found
}

// openingOf returns the opening of a line that goes on from n with the move.
func (s *search) openingOf(n *node, m engine.Move, gains bool) int32 {
	if n.moves > 0 {
		return n.opening
	}
	s.openings = append(s.openings, opening{m, noPlan, gains})
	return int32(len(s.openings) - 1)
}

// A card can come down from a foundation again. So that this never undoes a
// plan, more cards up outrank any worth, and a gain for good outranks them all.
const (
	cardUp  score = 1 << 32
	forGood score = cardUp << 8
)

// score ranks the line to n as a plan, or returns noPlan if it is no way on.
func (s *search) score(n *node) score {
	switch up := n.foundations.cards(); {
	case n.turned > 0 || n.runs > 0:
		return forGood + s.net(n)
	case up > s.nodes[0].foundations.cards():
		return score(up)*cardUp + s.net(n)
	default:
		return noPlan
	}
}

// net is a position's worth less the price of the moves to it.
func (s *search) net(n *node) score { return score(n.worth - n.moves*s.weights.Move) }

const maxStep = 31

// stepLength is 1 for the best move that improves the table, and grows with how
// far a move falls short of that.
func (s *search) stepLength(next *successor, worth, best int32) int {
	if next.worth == best && best > worth || next.move.IsDeal() {
		return 1
	}
	w := s.weights
	length := int(w.Detour) + int(math.Sqrt(float64((best-next.worth)*w.Regret)/100))
	if next.worth <= worth {
		length += int(w.Idle)
	}
	return max(1, min(length, maxStep))
}
