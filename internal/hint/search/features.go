package search

import "arachnid/internal/engine"

// A feature is a fact about a table, such as "a loose 7 lies under two other
// sequences". No feature names a suit or a column, since neither matters. There
// are two sets: one for Spider's rules, and one for the games of one deck in
// which a card has only one or two places to go.
//
// Any change to the features needs the networks to be trained again.

// A group numbers the features of one kind, by up to three counts.
type group struct{ first, a, b, c int }

// at returns a feature of the group. A count past its range counts as the highest.
func (g *group) at(a, b, c int) int32 {
	return int32(g.first + (min(a, g.a-1)*g.b+min(b, g.b-1))*g.c + min(c, g.c-1))
}

// A featureSet counts the features of its groups.
type featureSet int

func (s *featureSet) group(a, b, c int) group {
	g := group{int(*s), a, b, c}
	*s += featureSet(a * b * c)
	return g
}

// Features returns how many features the variant's network has. Feature 0 is always present.
func Features(v *engine.Variant) int {
	if isSpider(v) {
		return spider.count
	}
	return deck.count
}

func isSpider(v *engine.Variant) bool { return v.Land == engine.AnySuit }

// appendFixed appends the features that no move of a search changes.
func (e *evaluator) appendFixed(f []int32) []int32 {
	if isSpider(e.variant) {
		return e.appendSpiderFixed(append(f, 0))
	}
	return append(f, 0)
}

// appendColumn appends the features of one column, and fills in its summary.
func (e *evaluator) appendColumn(f []int32, id columnID, s *summary) []int32 {
	if isSpider(e.variant) {
		return e.appendSpiderColumn(f, id, s)
	}
	return e.appendDeckColumn(f, id)
}

// appendTable appends the features that involve several columns.
func (e *evaluator) appendTable(f []int32, t *table, sums totals) []int32 {
	if isSpider(e.variant) {
		return e.appendSpiderTable(f, t, sums)
	}
	return e.appendDeckTable(f, t, sums)
}

// appendEvent appends the features that depend on what happens next.
func (e *evaluator) appendEvent(f []int32, t *table, sums totals, event Event) []int32 {
	switch {
	case !isSpider(e.variant):
		return append(f, deck.event.at(int(event), e.stage, 0))
	case event == Deal:
		// A deal covers every column, so the moves that are open now do not matter.
		return append(f, spider.event.at(int(event), e.stage, 0))
	default:
		return e.appendSpiderMoves(append(f, spider.event.at(int(event), e.stage, 0)), t, sums, event)
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
