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
}

// A ReasonKind is a code, whose words are the catalogue's review.why.CODE.
type ReasonKind string

// The kinds for a deal that came too early. Count is the plan's moves.
const (
	DealtRun        ReasonKind = "dealt_run"
	DealtTurn       ReasonKind = "dealt_turn"
	DealtColumn     ReasonKind = "dealt_column"
	DealtSuit       ReasonKind = "dealt_suit"
	DealtFoundation ReasonKind = "dealt_foundation"
	DealtWaste      ReasonKind = "dealt_waste"
	DealtUntidy     ReasonKind = "dealt_untidy"
)

// The kinds for any other move. They compare the end of the plan with the end of the player's stretch.
const (
	DeadEnd     ReasonKind = "dead_end"     // the move left the game stuck
	MissedRun   ReasonKind = "missed_run"   // Count is the plan's moves
	MissedTurn  ReasonKind = "missed_turn"  // Count is the plan's moves
	BetterDeal  ReasonKind = "better_deal"  // the plan is to deal at once
	FewerGaps   ReasonKind = "fewer_gaps"   // Count more columns are empty
	FewerJoins  ReasonKind = "fewer_joins"  // Count more cards lie on their own suit
	FewerTurns  ReasonKind = "fewer_turns"  // another card can be turned at once
	Covered     ReasonKind = "covered"      // the move covered a card that the plan uses, in Column
	OtherColumn ReasonKind = "other_column" // the plan turns a card in Column, and the player did elsewhere
	Weaker      ReasonKind = "weaker"       // none of those
)

// ReasonKinds returns every kind, so that a test can check the catalogues.
func ReasonKinds() []ReasonKind {
	return []ReasonKind{DealtRun, DealtTurn, DealtColumn, DealtSuit, DealtFoundation, DealtWaste, DealtUntidy,
		DeadEnd, MissedRun, MissedTurn, BetterDeal, FewerGaps, FewerJoins, FewerTurns, Covered, OtherColumn, Weaker}
}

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
				return Reason{Kind: kind, Count: length}
			}
		}
		return Reason{Kind: DealtUntidy, Count: length}
	}

	theirs, best := endOf(start, played), endOf(start, plan.Moves)
	column := played[0].To
	switch next := endOf(start, played[:1]); {
	case next.turned == 0 && hint.Assess(&next.View) == hint.NoMovesLeft:
		return Reason{Kind: DeadEnd}
	case best.Runs() > theirs.Runs():
		return Reason{Kind: MissedRun, Count: length}
	case best.turned != 0 && theirs.turned == 0:
		return Reason{Kind: MissedTurn, Count: length}
	case length == 0:
		return Reason{Kind: BetterDeal}
	case best.Gaps() > theirs.Gaps():
		return Reason{Kind: FewerGaps, Count: best.Gaps() - theirs.Gaps()}
	case best.joins() > theirs.joins() && best.Runs() == theirs.Runs():
		return Reason{Kind: FewerJoins, Count: best.joins() - theirs.joins()}
	case !plan.Deals && best.canTurn() && !theirs.canTurn():
		return Reason{Kind: FewerTurns}
	case column.IsColumn() && start.Column(int(column)).Len() > 0 && uses(plan.Moves, column):
		return Reason{Kind: Covered, Column: int(column) + 1}
	case best.turned != 0 && best.turned != theirs.turned:
		return Reason{Kind: OtherColumn, Column: best.turned}
	}
	return Reason{Kind: Weaker}
}

func uses(moves []engine.Move, column engine.Place) bool {
	return slices.ContainsFunc(moves, func(m engine.Move) bool { return m.From == column || m.To == column })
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
