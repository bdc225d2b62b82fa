package hint

import "arachnid/internal/engine"

// A Gain is something that a line of moves achieves. It is a code, which the
// catalogue puts into words.
type Gain string

// The gains, from the most important.
const (
	Wins         Gain = "wins"          // the game is won
	FinishesRun  Gain = "finishes_run"  // a King-to-Ace run leaves
	TurnsCard    Gain = "turns_card"    // a face-down card turns up
	FreesColumn  Gain = "frees_column"  // more columns are empty than before
	KeepsColumn  Gain = "keeps_column"  // as many are empty as before, and at least one
	JoinsSuit    Gain = "joins_suit"    // more cards lie on the next card of their suit
	ToFoundation Gain = "to_foundation" // more cards are on the foundations
	PlaysWaste   Gain = "plays_waste"   // a card from the waste is on a column
	OrdersCards  Gain = "orders_cards"  // more cards lie on a card that takes them, and no suit is joined
	FillsColumn  Gain = "fills_column"  // empty columns are filled, which the stock was waiting for
)

// Gains returns every gain, from the most important.
func Gains() []Gain {
	return []Gain{Wins, FinishesRun, TurnsCard, FreesColumn, KeepsColumn, JoinsSuit, ToFoundation, PlaysWaste, OrdersCards, FillsColumn}
}

// An Explanation says what a line of moves achieves.
type Explanation struct {
	Gains []Gain      // from the most important; what a final deal brings is not counted
	Suit  engine.Suit // for JoinsSuit: the suit that gains the most links
	Deals bool        // the line ends with a deal of unseen cards
}

// Explain says what a legal line achieves from p, which may be a view's position.
func Explain(p *engine.Position, moves []engine.Move) Explanation {
	var e Explanation
	after := *p
	for i, m := range moves {
		if e.Deals = i == len(moves)-1 && m.IsDeal() && hasUnseenStock(&after); !e.Deals {
			_, _ = after.Apply(m)
		}
	}
	was, is := countLinks(p), countLinks(&after)
	joined := 0
	for suit := range is.inSuit {
		gain := is.inSuit[suit] - was.inSuit[suit]
		if joined += gain; gain > is.inSuit[e.Suit]-was.inSuit[e.Suit] {
			e.Suit = engine.Suit(suit)
		}
	}
	v, finished := p.Variant(), after.Runs() > p.Runs()
	up := foundationsOf(&after).cards() - foundationsOf(p).cards()
	joins := joined > 0 && !finished && !v.HasFoundations()
	holds := map[Gain]bool{
		Wins:         after.Won(),
		FinishesRun:  finished,
		TurnsCard:    after.FaceDown() < p.FaceDown(),
		FreesColumn:  after.Gaps() > p.Gaps(),
		KeepsColumn:  after.Gaps() == p.Gaps() && p.Gaps() > 0 && !e.Deals && v.Gap == engine.AnyCard,
		JoinsSuit:    joins,
		ToFoundation: up > 0,
		PlaysWaste:   talonSize(p)-talonSize(&after) > max(up, 0),
		OrdersCards:  is.inOrder > was.inOrder && !joins && after.FaceDown() == p.FaceDown() && talonSize(p) == talonSize(&after),
		FillsColumn:  e.Deals && p.Gaps() > 0 && v.Stock == engine.RowsIfNoGaps,
	}
	for _, g := range Gains() {
		if holds[g] {
			e.Gains = append(e.Gains, g)
		}
	}
	return e
}

func hasUnseenStock(p *engine.Position) bool { return p.Stock().Len() > 0 && !p.StockSeen() }

// talonSize counts the cards in the stock and on the waste, in a game that has a waste.
func talonSize(p *engine.Position) int {
	if !p.Variant().HasWaste() {
		return 0
	}
	return p.Stock().Len() + p.Waste().Len()
}

// links counts the face-up cards that lie on a card that takes them.
type links struct {
	inOrder int
	inSuit  [4]int // those on their own suit
}

func countLinks(p *engine.Position) (n links) {
	for i := range p.Columns() {
		cards := p.Column(i).Cards()[p.Column(i).Down():]
		for j := 1; j < len(cards); j++ {
			if p.Variant().Lands(cards[j], cards[j-1]) {
				n.inOrder++
				if cards[j].Suit() == cards[j-1].Suit() {
					n.inSuit[cards[j].Suit()]++
				}
			}
		}
	}
	return n
}
