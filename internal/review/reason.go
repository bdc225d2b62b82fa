package review

import (
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// A Reason says what the better plan had over the moves that were played.
type Reason struct {
	Kind   ReasonKind
	Count  int // of moves, cards or columns, as the kind says
	Column int // from 1, for the kinds that name one
	Card   engine.Card
	Gain   hint.Gain // with Suit, for OtherPlan
	Suit   engine.Suit
}

// A ReasonKind is a code, whose words are the catalogue's review.why.CODE.
type ReasonKind string

// The kinds for a deal that came too early. Count is the moves that the gain takes.
const (
	DealtRun        ReasonKind = "dealt_run"
	DealtTurn       ReasonKind = "dealt_turn"
	DealtColumn     ReasonKind = "dealt_column"
	DealtSuit       ReasonKind = "dealt_suit"
	DealtFoundation ReasonKind = "dealt_foundation"
	DealtWaste      ReasonKind = "dealt_waste"
	DealtUntidy     ReasonKind = "dealt_untidy"
)

// The kinds for any other move. Each holds of the player's own moves, and of the best that could follow this one.
const (
	DeadEnd     ReasonKind = "dead_end"     // the move left the game stuck
	MissedRun   ReasonKind = "missed_run"   // Count is the moves that the run takes
	MissedTurn  ReasonKind = "missed_turn"  // Count is the plan's moves
	BetterDeal  ReasonKind = "better_deal"  // the plan is to deal at once
	FewerGaps   ReasonKind = "fewer_gaps"   // Count more columns are empty
	FewerJoins  ReasonKind = "fewer_joins"  // Count more cards lie on their own suit
	FewerTurns  ReasonKind = "fewer_turns"  // another card can be turned at once
	SplitRun    ReasonKind = "split_run"    // the move took Card off its own suit
	FilledGap   ReasonKind = "filled_gap"   // the move put Card in an empty column that the plan uses otherwise
	Covered     ReasonKind = "covered"      // the move covered Card, which the plan moves or builds on
	OtherPlace  ReasonKind = "other_place"  // the plan moves the same Card, to Column
	OtherColumn ReasonKind = "other_column" // the plan turns a card in Column, and the player did elsewhere
	OtherPlan   ReasonKind = "other_plan"   // Count is the plan's moves, and Gain its first that the player's moves lack
	OtherMoves  ReasonKind = "other_moves"  // none of those; Count is the plan's moves
)

var leftByDealing = map[hint.Gain]ReasonKind{
	hint.FinishesRun: DealtRun, hint.TurnsCard: DealtTurn, hint.FreesColumn: DealtColumn,
	hint.JoinsSuit: DealtSuit, hint.ToFoundation: DealtFoundation, hint.PlaysWaste: DealtWaste,
}

// reasonFor compares a plan with what was played from a position to the end of its stretch.
func reasonFor(start *engine.View, played []engine.Move, plan hint.Plan) Reason {
	length := len(plan.Moves)
	if plan.Deals {
		length--
	}
	if dealsUnseen(start, played[0]) {
		for _, gain := range plan.Gains {
			if kind, ok := leftByDealing[gain]; ok {
				return Reason{Kind: kind, Count: movesUntil(plan.Moves[:length], func(line []engine.Move) bool {
					return slices.Contains(hint.Explain(&start.Position, line).Gains, gain)
				})}
			}
		}
		return Reason{Kind: DealtUntidy, Count: length}
	}

	best, theirs, next := endOf(start, plan.Moves), endOf(start, played), endOf(start, played[:1])
	// What a later move gave away is not this one's fault, so Hint's own way on from it is compared too.
	mended := next
	if next.turned == 0 {
		if hint.Assess(&next.View) == hint.NoMovesLeft {
			return Reason{Kind: DeadEnd}
		}
		if plans := hint.Plans(&next.View); len(plans) > 0 {
			mended = endOf(&next.View, plans[0].Moves)
		}
	}
	lacks := func(count func(*ending) int) int {
		if count(best) <= count(mended) {
			return 0
		}
		return count(best) - count(theirs)
	}
	switch gaps, joins := lacks((*ending).Gaps), lacks((*ending).joins); {
	case lacks((*ending).Runs) > 0:
		return Reason{Kind: MissedRun, Count: movesUntil(plan.Moves[:length], func(line []engine.Move) bool {
			return endOf(start, line).Runs() > theirs.Runs()
		})}
	case best.turned != 0 && theirs.turned == 0 && mended.turned == 0:
		return Reason{Kind: MissedTurn, Count: length}
	case length == 0:
		return Reason{Kind: BetterDeal}
	case gaps > 0:
		return Reason{Kind: FewerGaps, Count: gaps}
	case joins > 0 && best.Runs() == theirs.Runs():
		return Reason{Kind: FewerJoins, Count: joins}
	case !plan.Deals && best.canTurn() && !theirs.canTurn() && !mended.canTurn():
		return Reason{Kind: FewerTurns}
	}
	if reason, ok := faultOf(start, played[0], plan.Moves[:length]); ok {
		return reason
	}
	if best.turned != 0 && best.turned != theirs.turned {
		return Reason{Kind: OtherColumn, Column: best.turned}
	}
	had := hint.Explain(&start.Position, played).Gains
	for _, gain := range plan.Gains {
		if !slices.Contains(had, gain) {
			return Reason{Kind: OtherPlan, Count: length, Gain: gain, Suit: plan.Suit}
		}
	}
	return Reason{Kind: OtherMoves, Count: length}
}

// movesUntil returns how many of a plan's moves reach a goal. A plan often goes on after its main gain.
func movesUntil(plan []engine.Move, reached func(line []engine.Move) bool) int {
	for n := 1; n < len(plan); n++ {
		if reached(plan[:n]) {
			return n
		}
	}
	return len(plan)
}

// faultOf names what a move itself did that a plan avoids.
func faultOf(start *engine.View, m engine.Move, plan []engine.Move) (Reason, bool) {
	card, _ := start.Lift(m.From, int(m.Count))
	if !m.To.IsColumn() {
		return Reason{}, false
	}
	covered, covers := start.Top(m.To)
	at := *start
	for _, p := range plan {
		step, _ := at.Apply(p) // the plan is legal
		switch {
		case p.From == m.From && step.Card == card && p.To == m.To:
			// The plan makes this move too, only later.
			return Reason{}, false
		case p.From == m.From && step.Card == card && p.To.IsColumn():
			return Reason{Kind: OtherPlace, Card: card, Column: int(p.To) + 1}, true
		case p.To == m.To && !covers:
			return Reason{Kind: FilledGap, Card: card}, true
		case covers && (p.From == m.To || p.To == m.To):
			return Reason{Kind: Covered, Card: covered, Column: int(m.To) + 1}, true
		}
	}
	cards, _ := start.PileAt(m.From)
	under := len(cards) - int(m.Count) - 1
	splits := m.From.IsColumn() && !start.Variant().HasFoundations() && under >= 0 && cards[under] == card+1 && covered != card+1
	return Reason{Kind: SplitRun, Card: card}, splits
}

// An ending is the view that a line of moves leads to, before any deal of unseen cards.
type ending struct {
	engine.View
	turned int // the column, from 1, in which the line turned a card, or 0
}

func endOf(start *engine.View, moves []engine.Move) *ending {
	e := &ending{View: *start}
	for _, m := range moves {
		if dealsUnseen(&e.View, m) {
			break
		}
		step, _ := e.Apply(m) // the line is legal
		for column := range e.Columns() {
			if step.Turned(column) {
				e.turned = column + 1
			}
		}
	}
	return e
}

// joins counts the cards that lie on the next card of their suit, in a game that is won by runs.
func (e *ending) joins() (n int) {
	if e.Variant().HasFoundations() {
		return 0
	}
	for i := range e.Columns() {
		cards := e.Column(i).Cards()
		for j := 1; j < len(cards); j++ {
			under, over := cards[j-1], cards[j]
			if under != engine.Unknown && over != engine.Unknown && under.Suit() == over.Suit() && under.Rank() == over.Rank()+1 {
				n++
			}
		}
	}
	return n
}

// canTurn reports whether one move of known cards turns a card.
func (e *ending) canTurn() bool {
	return slices.ContainsFunc(e.Legal(), func(m engine.Move) bool {
		after := e.Position
		step, _ := after.Apply(m)
		return !m.IsDeal() && step.Card != engine.Unknown && step.Onto != engine.Unknown && step.TurnedAny()
	})
}
