package spider

import (
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
)

// A table is a position without its stock. It is empty when all are gaps.
type table [engine.MaxColumns]column

// A board is what a search needs to make moves: the stock, the bases that its
// columns refer to, and the nodes so far. The beam and the prover each have their own.
type board struct {
	columns  int
	rows     [][]engine.Card // what each deal brings, in turn; the last is empty
	stock    []engine.Card   // the rows' memory
	bases    bases
	tree     tree
	deadlock deadlockTest
	win      reached // the shortest found
}

// reached is a node and its number of moves from the root.
type reached struct {
	node  int32
	moves uint16
}

// The most nodes and bases that a search keeps when it has search.MaxMemory.
const (
	maxBeamNodes  = 800_000
	maxProofNodes = 1_500_000
	maxBases      = 1 << 18
)

// fits reports whether the board is within its share of the budget's memory.
func (b *board) fits(budget *search.Budget, maxNodes int) bool {
	return int(b.tree.size) < budget.Scale(maxNodes) && len(b.bases.all) < budget.Scale(maxBases)
}

// begin makes the position the tree's only node.
func (b *board) begin(p *engine.Position, w *weights) {
	b.columns = p.Variant().Columns
	b.stock = append(b.stock[:0], p.Stock().Cards()...)
	slices.Reverse(b.stock)
	b.rows = append(slices.AppendSeq(b.rows[:0], slices.Chunk(b.stock, b.columns)), nil)
	b.bases.reset(w)
	b.deadlock.reset()
	var root node
	for i := range b.columns {
		root.table[i] = b.bases.load(p.Column(i))
	}
	b.tree.size = 0
	b.tree.add(&root)
}

func (b *board) dealsLeft(n *node) int { return len(b.rows) - 1 - int(n.deals) }

func (b *board) won(n *node) bool { return b.dealsLeft(n) == 0 && n.table == table{} }

// deadlocked reports whether the deadlock test proves the node lost. It applies only near the end of the stock.
func (b *board) deadlocked(n *node) bool {
	row := b.rows[n.deals]
	return b.dealsLeft(n) <= 1 && len(row) <= maxTestedRow && b.deadlock.deadlocked(&b.bases, n.table[:b.columns], row)
}

// movesLayer reports whether a move takes a column's last layer off it. No other can make a node deadlocked.
func (b *board) movesLayer(n *node, m engine.Move) bool {
	c := n.table[m.From]
	return m.Count == c.length() && b.bases.of(c).steps == 0
}

// child sets n to the node that a legal move leads to.
func (b *board) child(n *node, parent int32, m engine.Move) {
	*n = *b.tree.at(parent)
	n.parent, n.move = parent, m
	b.play(n, m)
}

// play makes a legal move.
func (b *board) play(n *node, m engine.Move) {
	t := &n.table
	if !m.IsDeal() {
		from := t[m.From]
		t[m.From], t[m.To] = b.bases.lift(from, m.Count), b.bases.put(t[m.To], from.last(), m.Count)
		return
	}
	for place, card := range b.rows[n.deals] {
		t[place] = b.bases.put(t[place], card, 1)
	}
	n.deals++
}

// fixed returns how many columns, from the left, are still to be dealt on. The
// rest are interchangeable. No row is longer than the one before it.
func (b *board) fixed(n *node) int { return len(b.rows[n.deals]) }

// usefulGaps drops all but one of the interchangeable gaps from a set with a bit for each.
func (b *board) usefulGaps(n *node, gaps uint16) uint16 {
	free := gaps >> b.fixed(n) << b.fixed(n)
	return gaps&^free | free&-free
}

// hash tells positions apart, ignoring the order of interchangeable columns.
func (b *board) hash(n *node) uint64 {
	hash, fixed := search.Mix(golden+uint64(n.deals)), b.fixed(n)
	for i, c := range n.table[:b.columns] {
		hash += search.Mix(uint64(min(i, fixed)+1)<<32 | uint64(c))
	}
	return hash
}
