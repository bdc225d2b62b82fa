package search

// In Spider's features, a run is cards that move together, and a sequence is
// cards that descend in any suits. A head is the highest card of either, and a
// tail the lowest. A card's depth is the number of sequences on top of its own.
// A column's work is a rough count of the moves and places that emptying it needs.

// spider holds the groups of Spider's features. Each comment lists a group's counts.
var spider = func() (s struct {
	count                                               int
	event, surplus, extremes                            group
	head, length, span, tail, shape, king, step, turned group
	headOuts, tailOuts, suitOuts, headSurplus           group
	run, headStage, covers, coversHidden, blocks        group
	work, workHidden, leastWork, pieces, pair, supply   group
	progress, gaps, joins, nearJoins, suit, suitOnTop   group
	clearing, ends, movable, outs, playable             group
}) {
	n := featureSet(1)
	s.event = n.group(3, Stages, 1) // event, stage
	s.surplus = n.group(7, 1, 1)    // for each rank, how many more of the next are showing
	s.extremes = n.group(2, 7, 1)   // Ace or King, how many are unseen

	s.head = n.group(4, 13, 3)       // for each run: link, head's rank, depth
	s.length = n.group(11, 3, 2)     // length, depth, whether a King heads it
	s.span = n.group(13, 1, 1)       // the rank of each joined card
	s.tail = n.group(13, 3, 1)       // for each sequence: tail's rank, depth
	s.headOuts = n.group(5, 3, 1)    // unseen cards that take it, depth
	s.headSurplus = n.group(5, 3, 1) // surplus of the cards that take it, depth
	s.step = n.group(6, 3, 1)        // how its head differs from the card under it, depth
	s.tailOuts = n.group(5, 5, 1)    // for the top card: unseen cards that it takes, their surplus
	s.suitOuts = n.group(2, 3, 3)    // for each run: tail or head, unseen cards that join it there, depth
	s.shape = n.group(6, 6, 4)       // for each column: face-down cards, sequences, mixed links
	s.king = n.group(6, 3, 1)        // for a King that covers cards: face-down cards, sequences under it
	s.turned = n.group(6, 1, 1)      // for the column of the card just turned: face-down cards

	s.run = n.group(13*14/2, 1, 1)         // for each run: its head's rank and its length
	s.headStage = n.group(3, 13, Stages)   // on a parent, a break or the floor, head's rank, stage
	s.covers = n.group(13, 4, 2)           // for each sequence that covers cards: head's rank, sequences under it, whether any are face down
	s.coversHidden = n.group(5, 6, Stages) // sequences under it, face-down cards, stage
	s.blocks = n.group(2, 2, 5)            // it covers its own suit's parent or any, a link or their number, unseen ones
	s.work = n.group(16, 3, Stages)        // for each column: work, face-down cards, stage
	s.workHidden = n.group(16, 6, 1)       // work, face-down cards

	s.leastWork = n.group(3, 16, 1) // for the three columns with the least work: which, work
	s.pieces = n.group(5, 10, 1)    // for each suit: ranks not showing, the pieces that it is in
	s.pair = n.group(4, 4, 2)       // for runs that could join: each one's depth, whether the parent is bare
	s.supply = n.group(4, 4, 4)     // for each rank, at depths 0 and 1: sequences that it heads, places for them, unseen places
	s.progress = n.group(8, 1, 1)   // finished runs
	s.gaps = n.group(5, Stages, 1)  // gaps, stage
	s.joins = n.group(6, 3, 1)      // runs that could join at depth 0, gaps
	s.nearJoins = n.group(9, 3, 1)  // the same at depths 0 and 1
	s.suit = n.group(4, 7, 1)       // for each suit: ranks not showing, ranks missing at depths 0 and 1
	s.suitOnTop = n.group(2, 7, 3)  // whether a rank is not showing, ranks missing at depth 0, gaps
	s.clearing = n.group(7*3, 3, 3) // for each column: places lacking to clear it, gaps, face-down cards
	s.ends = n.group(10, 2, 1)      // different ranks on top, whether there is a gap
	s.movable = n.group(5, 3, 1)    // top sequences that have a card to go on, gaps
	s.outs = n.group(8, 2, 1)       // the chance that the turned card lets a column be cleared, a gap
	s.playable = n.group(10, 2, 2)  // the chance that it can move, a gap, whether it is its column's last
	s.count = int(n)
	return s
}()
