package game

import "arachnid/internal/engine"

// Advice is what the coach says about the position on the table.
type Advice struct {
	Says CoachSays

	Next    engine.Move // with Shows: the next move of the winning line
	Stretch *Stretch    // with Shows: what the next few moves gain
	Left    int         // with Shows: the moves left in the line

	Undone int          // with TookBack: how many moves were taken back
	Losing *engine.Step // with TookBack: the move that Redo makes, if it is proven to lose
	KeptID string       // with TookBack: the game in History that has the line as it stood
}

// CoachSays is the coach's state. Its message has the key coach.VALUE in package locale.
type CoachSays string

// The coach's states.
const (
	Silent     CoachSays = ""
	Thinking   CoachSays = "thinking" // a Question is open
	Busy       CoachSays = "busy"
	CanWin     CoachSays = "can_win"
	CannotWin  CoachSays = "cannot_win"
	CannotTell CoachSays = "cannot_tell"
	TookBack   CoachSays = "took_back"
	NeverCould CoachSays = "never_could" // the deal is proven lost from its start
	Shows      CoachSays = "shows"
)

// A coach is all of the coach's state in one game. Only its methods change it:
//
//	ask             any state -> Thinking
//	say, show       Thinking  -> an answer, or Shows
//	tookBack        Thinking  -> TookBack
//	cancelQuestion  Thinking  -> Silent
//	dismiss         any state -> Silent
//	follow          Shows     -> Shows, while the player keeps to the line; else Silent
type coach struct {
	advice  Advice
	asked   Verb // the last question
	askedAt Moment
	number  int // counts the questions, so that a late answer to an earlier one is recognised
	// line wins from the position on the table. Keeping it between questions stops the coach from going in circles.
	line     []engine.Move
	followed int // how many moves of it have been made
}

func (c *coach) ask(question Verb, now Moment) {
	c.advice, c.asked, c.askedAt = Advice{Says: Thinking}, question, now
	c.number++
}

func (c *coach) awaits(number int) bool { return c.advice.Says == Thinking && c.number == number }

func (c *coach) say(advice Advice) { c.advice = advice }

// tookBack keeps the line, if any, that wins from the earlier position.
func (c *coach) tookBack(advice Advice, line []engine.Move) { c.advice, c.line = advice, line }

func (c *coach) lineKept(id string) { c.advice.KeptID = id }

// canWin keeps a winning line, and shows it if that was the question.
func (c *coach) canWin(line []engine.Move) {
	c.line, c.advice = line, Advice{Says: CanWin}
	if c.asked != DoAsk && c.asked != DoBack {
		c.show()
	}
}

func (c *coach) show() {
	if len(c.line) > 0 {
		c.advice = Advice{Says: Shows, Next: c.line[0], Left: len(c.line)}
	}
}

func (c *coach) isShowing(m engine.Move) bool { return c.advice.Says == Shows && c.advice.Next == m }

func (c *coach) cancelQuestion() {
	if c.advice.Says == Thinking {
		c.dismiss()
	}
}

// dismiss silences the coach, and keeps its line.
func (c *coach) dismiss() { c.advice = Advice{} }

// follow advances the winning line past the moves just made. It drops the line after any other move, or an undo.
func (c *coach) follow(made []engine.Step) {
	wasShowing := c.advice.Says == Shows
	c.dismiss()
	if !startsWith(c.line, made) {
		c.line, c.followed = nil, 0
		return
	}
	c.followed += len(made)
	if c.line = c.line[len(made):]; wasShowing {
		c.show()
	}
}
