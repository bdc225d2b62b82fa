package relaxed

import "arachnid/internal/engine"

// fillGapsAndDeal parks a card in each gap, in every choice of ranks from the lowest up, and deals.
func (g *game) fillGapsAndDeal(s *state, lowest engine.Rank) {
	if s.gaps == 0 {
		g.deal(s)
		return
	}
	for r := lowest; r < engine.King; r++ {
		if s.parked[r] != 0 {
			next := *s
			next.gaps--
			next.floors += one(r)
			next.ends += one(r + 1)
			next.onFloor[r] |= next.parked[r]
			g.fillGapsAndDeal(&next, r)
		}
	}
}

// deal covers the column ends. Which end lay in which column is chosen only when a column is uncovered.
func (g *game) deal(s *state) {
	next, deal := *s, int(s.deals)
	next.deals++
	next.covered[deal], next.coveredBare[deal] = s.ends, s.bare
	next.ends, next.bare, next.open, next.parked = 0, cardSet{}, cardSet{}, cardSet{}
	for column, c := range g.rows[deal] {
		next.dealt[column] |= 1 << deal
		next.ends += one(c.rank)
		next.bare.add(c)
		next.open.add(c)
	}
	g.uncoverFrom(&next, len(g.rows[deal]), deal)
}

// uncoverFrom uncovers the columns that a short row did not reach.
func (g *game) uncoverFrom(s *state, column, deal int) {
	if column == len(g.columns) {
		g.visit(s)
		return
	}
	g.uncover(s, column, deal, func(s *state) { g.uncoverFrom(s, column+1, deal) })
}

// uncover calls then with each rank that may have ended a column at a deal.
func (g *game) uncover(s *state, column, deal int, then func(*state)) {
	inColumn := g.topCards(s, column)
	for r := engine.Ace; r <= engine.King; r++ {
		if ends := inColumn[r] & s.coveredBare[deal][r]; ends != 0 && s.covered[deal].has(r) {
			if next := *s; g.chooseEnd(&next, column, deal, r, ends, &inColumn) {
				next.ends += one(r)
				next.bare[r] |= ends
				then(&next)
			}
		}
	}
}

// join makes a dealt card loose, if it may have landed on its own suit. It can then move with the card under it.
func (g *game) join(s *state, column int, head card) {
	deal, r := s.dealt[column].last(), head.rank+1
	parents := g.sameSuit[head.rank].parentsOf(head.bit) & s.coveredBare[deal][r]
	if parents == 0 || !s.covered[deal].has(r) {
		return
	}
	next := *s
	next.dealt[column] &^= 1 << deal
	inColumn := g.topCards(&next, column)
	if parents &= inColumn[r]; parents != 0 && g.chooseEnd(&next, column, deal, r, parents, &inColumn) {
		next.links[head.rank] |= allLinks(head.bit, parents)
		g.visit(&next)
	}
}

// topCards returns a column's top head or floor card, and all that may lie on it.
func (g *game) topCards(s *state, column int) (cards cardSet) {
	head, ok := g.head(s, column, s.dealt[column])
	if !ok && s.floorsMoved {
		cards, head.rank = s.onFloor, engine.King
		cards.addAll(&s.parked)
	} else {
		cards.add(head)
	}
	for r := head.rank; r > engine.Ace; r-- {
		cards[r-1] |= s.links[r-1].childrenOf(cards[r])
	}
	return cards
}

// chooseEnd decides that a column ended in one of those cards at a deal, and
// opens the cards under them. It fails if the deal's other ends then have no place.
func (g *game) chooseEnd(s *state, column, deal int, r engine.Rank, ends mask, inColumn *cardSet) bool {
	if s.covered[deal] -= one(r); !g.endsFit(s, column, deal) {
		return false
	}
	if !s.covered[deal].has(r) {
		s.coveredBare[deal][r] = 0
	}
	for ; ends != 0; r++ {
		s.open[r] |= ends
		ends = s.links[r].parentsOf(ends) & inColumn[r+1]
	}
	return true
}

// endsFit reports whether each end that a deal still covers has a column of its
// own, with a head of that rank or higher. uncovered is the column just decided.
func (g *game) endsFit(s *state, uncovered, deal int) bool {
	var heads rankCounts
	inShortRow := uncovered >= len(g.rows[deal]) // uncoverFrom has yet to decide the columns after it
	for column := range g.columns {
		if s.dealt[column]>>deal&1 != 0 || inShortRow && column > uncovered {
			head, ok := g.head(s, column, s.dealt[column]&(1<<deal-1))
			if !ok && s.floorsMoved {
				head.rank = engine.King
			}
			heads += one(head.rank)
		}
	}
	for r, spare := engine.King, 0; r >= engine.Ace; r-- {
		if spare += heads.of(r) - s.covered[deal].of(r); spare < 0 {
			return false
		}
	}
	return true
}
