// Package spider solves the games in which runs of one suit move and land on
// any suit: Spider and Spiderette. docs/solver-spider.md gives the method.
package spider

import (
	"math"
	"slices"
	"sync"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

const (
	firstWidth = 16
	maxWidth   = 8192
	maxNodes   = 2 << 20
	maxColumns = 1 << 20
	maxSteps   = 1 << 20
)

// A solver holds one search's state. Its memory is reused from pass to pass.
type solver struct {
	budget      *search.Budget
	start       *engine.Position
	columnCount int
	stock       []engine.Card // from the next card
	row         []engine.Card // what the next deal brings
	scorer      scorer
	rowRanks    rankCounts
	exhaustive  bool
	nodeLimit   int32
	lastBest    int32

	seats                seats
	tree                 tree
	seen                 hashSet
	steps, deals, ranked []candidate
	counts               []int32
	families             []uint8
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// Solve looks for a winning line from p, which it does not change. It answers
// Unwinnable only with a proof, and Unknown when the budget ends first.
func Solve(b *search.Budget, p *engine.Position) (search.Verdict, []engine.Move) {
	if !formsRuns(p) {
		return search.Unwinnable, nil
	}
	s := solvers.Get().(*solver)
	defer func() {
		s.budget, s.start = nil, nil
		solvers.Put(s)
	}()
	s.begin(b, p, &tuned)
	for width := firstWidth; b.Spend(0); width = min(2*width, maxWidth) {
		s.exhaustive, s.nodeLimit = false, maxNodes
		if s.pass(width) == won {
			return search.Winnable, s.line()
		}
		if limit := int32(64 * width); s.tree.size < limit {
			s.exhaustive, s.nodeLimit = true, limit
			switch s.pass(math.MaxInt32 / 128) {
			case won:
				return search.Winnable, s.line()
			case ranDry:
				return search.Unwinnable, nil
			}
		}
	}
	return search.Unknown, nil
}

func (s *solver) begin(b *search.Budget, p *engine.Position, w *weights) {
	s.budget, s.start, s.columnCount, s.seats.weights = b, p, p.Variant().Columns, w
	s.stock = append(s.stock[:0], p.Stock().Cards()...)
	slices.Reverse(s.stock)
}

// spend counts one position, and reports whether there is budget and memory for it.
func (s *solver) spend() bool {
	return s.budget.Spend(1) && len(s.seats.all) < maxColumns && len(s.steps) < maxSteps
}

// line returns the moves that lead to the tree's last node.
func (s *solver) line() []engine.Move {
	var line []engine.Move
	for i := s.tree.size - 1; i > 0; i = s.tree.at(i).parent {
		line = append(line, s.tree.at(i).move)
	}
	slices.Reverse(line)
	return line
}

// formsRuns reports whether the cards in play make up whole runs, which a diagram's need not.
func formsRuns(p *engine.Position) bool {
	var copies [64]int
	count := func(pile *engine.Pile) {
		for _, card := range pile.Cards() {
			copies[card]++
		}
	}
	count(p.Stock())
	for i := range p.Columns() {
		count(p.Column(i))
	}
	for suit := engine.Clubs; suit <= engine.Spades; suit++ {
		for rank := engine.Ace; rank < engine.King; rank++ {
			if copies[engine.NewCard(rank, suit)] != copies[engine.NewCard(engine.King, suit)] {
				return false
			}
		}
	}
	return copies[engine.Unknown] == 0
}
