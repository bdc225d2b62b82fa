package hint

import "arachnid/internal/engine"

// A Reason says what a move does. It is a code, which the catalogue puts into words.
type Reason string

// The reasons. A move gets the first that is true of it.
const (
	Deal             Reason = "deal"          // it deals, or turns the waste over
	MoveFinishesRun  Reason = "finishes_run"  // a King-to-Ace run leaves
	MoveTurnsCard    Reason = "turns_card"    // a face-down card turns up
	MoveToFoundation Reason = "to_foundation" // a card goes up
	FillsGap         Reason = "fills_gap"     // cards go into an empty column
	MoveFreesColumn  Reason = "frees_column"  // a column becomes empty
	JoinsRun         Reason = "joins_run"     // the cards end in a longer run than they left
	Prepares         Reason = "prepares"      // it is a step towards one of the others
)

// Reasons returns every reason.
func Reasons() []Reason {
	return []Reason{Deal, MoveFinishesRun, MoveTurnsCard, MoveToFoundation, FillsGap, MoveFreesColumn, JoinsRun, Prepares}
}

// reasonFor explains a legal move.
func reasonFor(v *engine.View, m engine.Move) Reason {
	after := v.Position
	step, _ := after.Apply(m)
	switch {
	case m.IsDeal():
		return Deal
	case step.Runs() > 0:
		return MoveFinishesRun
	case step.TurnedAny():
		return MoveTurnsCard
	case m.To.IsFoundation():
		return MoveToFoundation
	case v.Column(int(m.To)).Len() == 0:
		return FillsGap
	case m.From.IsColumn() && after.Column(int(m.From)).Len() == 0:
		return MoveFreesColumn
	case !m.From.IsFoundation() && lengthensRun(&v.Position, m):
		return JoinsRun
	default:
		return Prepares
	}
}

// lengthensRun reports whether a legal move to a column puts its first card at
// the end of a longer run than the one that it leaves.
func lengthensRun(p *engine.Position, m engine.Move) bool {
	card, _ := p.Lift(m.From, int(m.Count))
	left := 0
	if m.From.IsColumn() {
		from := p.Column(int(m.From))
		left = runUnder(p.Variant(), card, from.Cards()[from.Down():from.Len()-int(m.Count)])
	}
	to := p.Column(int(m.To))
	return runUnder(p.Variant(), card, to.Cards()[to.Down():]) > left
}

// runUnder counts the last cards that would be in one run with card, if it lay on them.
func runUnder(v *engine.Variant, card engine.Card, cards []engine.Card) (n int) {
	for i := len(cards) - 1; i >= 0 && joins(v, card, cards[i]); i-- {
		card = cards[i]
		n++
	}
	return n
}

// joins reports whether card continues the run that ends in on.
func joins(v *engine.Variant, card, on engine.Card) bool {
	return v.Lands(card, on) && v.Carries(on, card)
}
