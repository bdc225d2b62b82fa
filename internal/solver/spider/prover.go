package spider

import (
	"math/bits"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A prover visits every position that can be reached, breadth first, except
// those that are deadlocked. It can be paused and resumed.
type prover struct {
	board
	next  int32       // the first node whose moves have not been tried
	seen  [32]hashSet // in parts, so that growing one is no long pause
	moves []engine.Move
}

func (p *prover) begin(start *engine.Position) {
	p.board.begin(start, &weights{})
	p.next = 0
	for i := range p.seen {
		p.seen[i].reset(0)
	}
	if root := p.tree.at(0); p.isNew(root) && p.deadlocked(root) {
		p.next++
	}
}

func (p *prover) isNew(n *node) bool {
	hash := p.hash(n)
	return p.seen[hash>>59].add(hash)
}

// decide is run, with the line of a win.
func (p *prover) decide(b *search.Budget, work int64) (search.Verdict, []engine.Move) {
	verdict := p.run(b, work)
	if verdict == search.Winnable {
		return verdict, p.shortLine()
	}
	return verdict, nil
}

// run goes on for about that much work.
func (p *prover) run(b *search.Budget, work int64) search.Verdict {
	var n node
	for end := b.Used() + work; p.next < p.tree.size; p.next++ {
		if b.Used() >= end || !p.fits(b, maxProofNodes) || !b.Spend(1+p.deadlock.work()) {
			return search.Unknown
		}
		parent := p.tree.at(p.next)
		for _, m := range p.legal(parent) {
			p.child(&n, p.next, m)
			if !p.isNew(&n) || (m.IsDeal() || p.movesLayer(parent, m)) && p.deadlocked(&n) {
				continue
			}
			if at := p.tree.add(&n); p.won(&n) {
				p.win.node = at
				return search.Winnable
			}
		}
	}
	return search.Unwinnable
}

// legal returns a node's moves, with only one of any interchangeable gaps.
func (p *prover) legal(n *node) []engine.Move {
	var endingIn [16]uint16 // by rank, a bit for each column; gaps are at 0
	for i, c := range n.table[:p.columns] {
		endingIn[c.rank()] |= 1 << i
	}
	moves := p.moves[:0]
	if endingIn[0] == 0 && p.dealsLeft(n) > 0 {
		moves = append(moves, engine.DealMove)
	}
	gaps := p.usefulGaps(n, endingIn[0])
	for from, c := range n.table[:p.columns] {
		for count := uint8(1); count <= c.length(); count++ {
			for targets := endingIn[(c.rank()+count)&15] | gaps; targets != 0; targets &= targets - 1 {
				moves = append(moves, engine.Move{From: engine.Place(from), To: engine.Place(bits.TrailingZeros16(targets)), Count: count})
			}
		}
	}
	p.moves = moves
	return moves
}
