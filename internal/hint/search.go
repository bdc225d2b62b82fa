package hint

import (
	"math"
	"sync"

	"arachnid/internal/engine"
)

// maxPositions is how many positions a search may take up and try the moves of.
const maxPositions = 2000

// A search looks for plans: lines of moves that are a way on. It takes up
// positions in order of distance, where a move that looks best is a short step
// and a doubtful one is a long step, so it follows good lines far.
//
// Following it never goes in circles, because of two rules. A step's length
// depends only on the position that it is made in. And of the positions at one
// distance, all are taken up or none. So after a plan's first move, whatever is
// no farther than the rest of the plan fitted the limit before, and fits again:
// the plan is found anew, a move shorter. The best plan's score thus rises with
// every move, until one that cannot be taken back.
type search struct {
	board
	nodes    []node              // taken up; the first is the start
	index    map[uint64]int32    // of nodes, by key
	rings    [maxStep + 1][]node // waiting, by distance modulo their number
	waiting  int                 // nodes in the rings
	openings []opening
	found    bool        // some opening has a plan
	next     []successor // scratch
}

// A node is a table and the line that leads to it.
type node struct {
	table
	worth   int32
	moves   int32
	opening int32 // the index of the first move
}

// An opening is a move from the start.
type opening struct {
	move  engine.Move
	plan  score // of the best plan that begins with it
	gains bool  // it improves the table by itself
}

// An aim says when a search may stop.
type aim uint8

const (
	anyPlan aim = iota
	bestPlan
)

var searches = sync.Pool{New: func() any { return &search{index: map[uint64]int32{}} }}

func newSearch(v *engine.View) *search {
	s := searches.Get().(*search)
	clear(s.index)
	s.nodes, s.openings, s.waiting, s.found = s.nodes[:0], s.openings[:0], 0, false
	for i := range s.rings {
		s.rings[i] = s.rings[i][:0]
	}
	start := s.load(v)
	s.wait(&node{table: start, worth: s.worth(&start)}, 0)
	return s
}

func (s *search) release() { searches.Put(s) }

// run fills in the openings. Both aims go through the same positions in the
// same order, so Assess and Suggest always agree.
func (s *search) run(a aim) Outlook {
	next := 0
	for distance := 0; s.waiting > 0 && s.takeUp(distance); distance++ {
		for ; next < len(s.nodes); next++ {
			if s.expand(&s.nodes[next], distance); s.found && a == anyPlan {
				return Open
			}
		}
	}
	switch {
	case s.found:
		return Open
	case s.waiting > 0:
		return NoUsefulMove
	default:
		return NoMovesLeft
	}
}

func (s *search) wait(n *node, distance int) {
	ring := &s.rings[distance%len(s.rings)]
	*ring = append(*ring, *n)
	s.waiting++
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

// expand tries every move of a node. A line goes on after it turns a card, to
// see what else it can do, but ends at a deal of unseen cards.
func (s *search) expand(n *node, distance int) {
	s.next = s.appendSuccessors(s.next[:0], &n.table)
	best, bestFill := n.worth, int32(math.MinInt32)
	for i := range s.next {
		next := &s.next[i]
		next.worth = s.worth(&next.table)
		best = max(best, next.worth)
		if s.fillsForDeal(n, next.move) {
			bestFill = max(bestFill, next.worth)
		}
	}
	for i := range s.next {
		next := &s.next[i]
		next.moves, next.opening = n.moves+1, s.openingOf(n, next.move, next.worth > n.worth)
		s.note(next.opening, s.score(&next.node))
		step := s.weights.step(n.worth, next.worth, best)
		switch {
		case next.move.IsDeal():
			step = 1
		case next.worth == bestFill && s.fillsForDeal(n, next.move):
			step = min(step, fillStep)
		}
		s.wait(&next.node, distance+step)
	}
	if s.dealsUnseen(&n.table) {
		s.note(s.openingOf(n, engine.DealMove, false), s.dealScore(n))
	}
}

func (s *search) fillsForDeal(n *node, m engine.Move) bool {
	return s.needsFullTable() && n.columns[m.To] == gap
}

// openingOf returns the opening of a line that goes on from n with the move.
func (s *search) openingOf(n *node, m engine.Move, gains bool) int32 {
	if n.moves > 0 {
		return n.opening
	}
	s.openings = append(s.openings, opening{m, noPlan, gains})
	return int32(len(s.openings) - 1)
}

func (s *search) note(opening int32, plan score) {
	if o := &s.openings[opening]; plan > o.plan {
		o.plan, s.found = plan, true
	}
}

const (
	maxStep = 31
	// Filling gaps always looks bad, and a deal may need nine such moves in a
	// row. The best of them is a short step, which keeps the deal within reach.
	fillStep = 2
)

// step returns the length of a move that takes a table's worth from before to
// after. It is 1 if no move does better, and grows with the shortfall.
func (w *weights) step(before, after, best int32) int {
	if after == best && after > before {
		return 1
	}
	length := int(w.detour) + int(math.Sqrt(float64(best-after)*float64(w.regret)/100))
	if after <= before {
		length += int(w.idle)
	}
	return max(1, min(length, maxStep))
}
