package play

import "errors"

// An Action is one thing that a player does at the table.
type Action struct {
	// Do is a Verb, or empty when Move is set.
	Do Verb
	// Move is a move in the notation, "undo", "redo" or "restart".
	Move string
	// Rev names the position that the player saw.
	Rev string
	// Tab tells a browser's tabs apart, so that one being hidden does not stop
	// the clock of another that shows the cards. It is empty without script.
	Tab string
}

// A Verb is an action other than a move.
type Verb string

// The verbs. Those from DoHint on need the current Rev.
const (
	DoNew    Verb = "new"    // leave for a new deal; the Table returned is that deal's
	DoPause  Verb = "pause"  // stop the clock and cover the cards
	DoResume Verb = "resume" // end a pause
	DoShown  Verb = "shown"  // a tab shows the cards
	DoHidden Verb = "hidden" // a tab was hidden or left
	DoStop   Verb = "stop"   // the coach stops thinking or showing

	DoHint    Verb = "hint"
	DoFinish  Verb = "finish"
	DoAsk     Verb = "ask"     // can I still win?
	DoBack    Verb = "back"    // take me back
	DoShow    Verb = "show"    // show me the next move of a winning line
	DoStep    Verb = "step"    // make that move, and show the next
	DoPlayOut Verb = "playout" // make every move that is left of the line
)

// The errors of an action, beside engine.ErrMalformed and each engine.Refusal.
// With any of them nothing has changed.
var (
	ErrStale         = errors.New("the table has changed since this page was shown")
	ErrUnknownVerb   = errors.New("no such action")
	ErrNothingToUndo = errors.New("there is no move to undo")
	ErrNothingToRedo = errors.New("there is no move to redo")
	ErrCannotFinish  = errors.New("the game cannot be finished by plain moves yet")
	ErrMoveLimit     = errors.New("the game has reached the limit of moves")
	ErrNoSuchGame    = errors.New("the player has no such game")
	ErrNotSaved      = errors.New("the change could not be saved")
)
