package play

import (
	"time"

	"arachnid/internal/engine"
)

// A Table is one game as its player may see it. It holds no hidden card.
type Table struct {
	GameID string // empty until the game is stored
	Deal   engine.Deal
	View   *engine.View
	Rev    string

	Moves            int
	CanUndo, CanRedo bool
	CanFinish        bool
	Last             *engine.Step // the last move on the table
	Clock            Clock
	Stuck            Stuck
	Hint             *Hint // set from when it is asked until the position changes
	Coach            Coach
	Proof            Proof
	Best             Bests // the player's, in this variant
	Win              *Win

	// Previous is the game that New deal or Restart left, until this one has a
	// move. After a win it is the game that this deal interrupted.
	Previous *GameRef

	// Made and Undone are the steps that this very request made or took back, in that order of time.
	Made, Undone []engine.Step
	// Repeated is set with ErrStale when the request had already been carried
	// out, and nothing has happened since: a retry that can count as a success.
	Repeated bool
}

// A Clock is the time played.
type Clock struct {
	Elapsed time.Duration
	RunsFor time.Duration // how much longer it runs if the player is silent; 0 when it stands
	Started bool          // the first move has been made
	Paused  bool          // the cards must be covered
}

// Stuck says whether the player has a way on.
type Stuck string

// The values of Stuck.
const (
	NotStuck     Stuck = ""
	NoMovesLeft  Stuck = "no_moves"
	NoUsefulMove Stuck = "no_useful_move"
)

// A Hint is one of a position's useful moves. Of is 0 when there is none.
type Hint struct {
	Move       engine.Move
	Reason     string // one of HintReasons
	Number, Of int
}

// A Proof is what is known of a deal.
type Proof struct {
	Winnable bool
	Grade    string // "easy", "medium" or "hard"; empty when it has none
	// UsedUp is set when New deal had nothing left of what the settings ask for,
	// and gave the nearest grade or, if not Winnable, an unproven deal.
	UsedUp bool
	Daily  time.Time // the day whose daily deal this is, or zero
}

// Bests are a player's best time and fewest moves. They are 0 before a first win.
type Bests struct {
	Time  time.Duration
	Moves int
}

// A Win is a won game beside the bests that stood before it.
type Win struct {
	Before                Bests
	BestTime, FewestMoves bool // it beat that best, or set the first
	Coached               bool // it sets no best and has no rank
	Clean                 bool // a first try at its deal, with no undo, hint or coach
	OfferKey              bool // it is the player's only win, and they have no recovery key
	Rank, Of              int  // by time, among the deals that the player has won
}

// A GameRef names a stored game, which Service.Resume makes the latest.
type GameRef struct {
	ID      string
	Variant *engine.Variant
	Deal    engine.Deal
	Moves   int
}

// A Coach is the coach's word on the position now on the table.
type Coach struct {
	Says    CoachSays
	Coached bool // it has answered on this deal, which therefore sets no best

	Next engine.Move // with Shows: the next move of the winning line
	Left int         // with Shows: the moves left in the line

	Undone int          // with TookBack: how many moves were taken back
	Losing *engine.Step // with TookBack: the move that Redo makes, if it is proven to lose
}

// CoachSays is the kind of the coach's word.
type CoachSays string

// What the coach can say.
const (
	Silent     CoachSays = ""
	Thinking   CoachSays = "thinking" // ask for the table again soon
	Busy       CoachSays = "busy"
	CanWin     CoachSays = "can_win"
	CannotWin  CoachSays = "cannot_win"
	CannotTell CoachSays = "cannot_tell"
	TookBack   CoachSays = "took_back"
	NeverCould CoachSays = "never_could" // the deal is proven lost from its start
	Shows      CoachSays = "shows"
)
