package spider

import (
	"math"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A beam searches each stage, the play between two deals, in turn. It goes one
// move deeper at a time, and keeps only the best positions at each depth.
type beam struct {
	board
	plan
	budget  *search.Budget
	scorer  scorer
	chooser chooser
	seen    hashSet     // in this stage
	level   []reached   // the positions kept at this depth
	steps   []candidate // their moves
	deals   []candidate // every position of this stage
}

// A plan is how one pass of the beam searches.
type plan struct {
	weights
	width    int
	thorough bool // try every split, fill the width even with near copies, and drop deadlocked positions
}

// A candidate is a move that has been scored but not made. Lower is better.
type candidate struct {
	score  int32
	parent int32
	moves  uint16 // from the root; a deal's leaves out the deal
	move   engine.Move
}

const (
	noWin        = math.MaxUint16
	lastPatience = 8 // more for the last stage, which has no deal to move on to
)

// pass reports whether it found a win.
func (s *beam) pass(b *search.Budget, start *engine.Position, p plan) bool {
	s.budget, s.plan = b, p
	s.begin(start, &s.weights)
	s.level, s.win = append(s.level[:0], reached{}), reached{moves: noWin}
	for dealt, row := range s.rows {
		dealsLeft := len(s.rows) - 1 - dealt
		s.scorer.prepare(&s.weights, row, dealsLeft)
		if dealsLeft == 0 {
			s.stage(p.widthAt(0), p.patience+lastPatience)
		} else {
			s.stage(p.widthAt(dealsLeft), p.patience)
			s.deal(row, p.widthAt(dealsLeft-1))
		}
	}
	return s.win.moves != noWin
}

// widthAt returns the width of the stage with that many deals left.
func (p *plan) widthAt(dealsLeft int) int {
	if dealsLeft == 0 {
		return p.width * int(p.lastWidth) / 100
	}
	return p.width
}

// spend counts work, and reports whether there is budget and memory for more.
func (s *beam) spend(work int) bool {
	return s.budget.Spend(work+s.deadlock.work()) && s.fits(s.budget, maxBeamNodes)
}

// stage searches on from the level, until its best score has not improved for
// patience moves. A win does not end it: a line that dealt sooner may be shorter.
func (s *beam) stage(width int, patience int32) {
	s.deals = s.deals[:0]
	s.seen.reset(min(16*width, 1<<17))
	for _, r := range s.level {
		n := s.tree.at(r.node)
		if s.won(n) && r.moves < s.win.moves {
			s.win = r
		}
		s.seen.add(s.hash(n))
	}
	var n node
	for best, idle := int32(math.MaxInt32), int32(0); len(s.level) > 0; idle++ {
		s.steps = s.steps[:0]
		for _, r := range s.level {
			if !s.spend(1) {
				return
			}
			if r.moves+1 < s.win.moves {
				s.expand(r.node, int32(r.moves))
			}
		}
		if idle > patience {
			break
		}
		s.level = s.level[:0]
		for s.chooser.begin(s.steps, width, s.thorough); len(s.level) < width; {
			c, ok := s.next()
			if !ok {
				break
			}
			s.child(&n, c.parent, c.move)
			if s.won(&n) && c.moves < s.win.moves {
				s.win = reached{s.tree.add(&n), c.moves}
			}
			if !s.chooser.hasRoom(s.family(&n)) || !s.seen.add(s.hash(&n)) {
				continue
			}
			// With a row still to deal, the deadlock test costs too much to run at every move.
			if s.thorough && s.dealsLeft(&n) == 0 && s.movesLayer(s.tree.at(c.parent), c.move) && s.deadlocked(&n) {
				continue
			}
			s.keep(&n, c.moves)
			if progress := c.score - s.scorer.move*int32(c.moves)*s.discount/100; progress < best {
				best, idle = progress, -1
			}
		}
	}
}

// next returns the chooser's next candidate, while the budget lasts.
func (s *beam) next() (*candidate, bool) {
	const perUnit = 16
	if s.chooser.at%perUnit == perUnit-1 && !s.spend(1) {
		return nil, false
	}
	return s.chooser.next()
}

func (s *beam) keep(n *node, moves uint16) {
	s.chooser.take()
	s.level = append(s.level, reached{s.tree.add(n), moves})
}

func (s *beam) family(n *node) (sum uint32) {
	for _, c := range n.table[:s.columns] {
		sum += s.bases.of(c).family
	}
	return sum
}
