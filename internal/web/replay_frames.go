package web

import (
	"arachnid/internal/engine"
	"arachnid/internal/review"
	"arachnid/internal/view"
	"arachnid/templates"
)

// The list of moves is sent in pages, so that the longest game's is of bounded size.
const rowsPerPage = 300

// frame returns the board after a number of moves or, with a step from 1, on the way along the better plan from there.
func (r *replay) frame(move, step int) templates.ReplayFrame {
	if step > 0 {
		return r.planFrame(move, step)
	}
	position, last := r.After(move)
	f := templates.ReplayFrame{Move: move, Board: templates.Board{View: position, Last: last, Use: templates.Watched}, Words: r.stepWords(move)}
	if position.Won() {
		f.Words = r.page.T("replay.won", "move", f.Words)
	}
	if r.report != nil {
		r.annotate(&f)
	}
	return f
}

// stepWords returns the move that led to a position.
func (r *replay) stepWords(position int) string {
	if position == 0 {
		return r.page.T("replay.start")
	}
	return view.StepWords(r.page, r.Step(position-1))
}

// annotate adds what the review says of a frame. A bad move is marked before it is made, while the choice can still be seen.
func (r *replay) annotate(f *templates.ReplayFrame) {
	p, fair := r.page, &r.report.Fair
	switch mistake := fair.MistakeAt(f.Move); {
	case mistake != nil:
		f.Words, f.Note = p.T("review.next_mistake", "move", r.stepWords(f.Move+1)), mistake.Reason.Words(p.Locale)
	case r.report.losingMove() == f.Move:
		f.Words, f.Note = p.T("review.next_loses", "move", r.stepWords(f.Move+1)), r.winningMoveWords()
	case f.Move >= len(fair.Chances):
		return
	default:
		f.Tone = r.mark(f.Move)
		f.Note = p.T("review.chance_is", "chance", review.Percent(p.Locale, fair.Chances[f.Move]))
		if f.Tone == "lucky" || f.Tone == "unlucky" {
			f.Note = p.T("review.note."+f.Tone, "from", review.Percent(p.Locale, fair.Kept[f.Move-1]), "to", review.Percent(p.Locale, fair.Chances[f.Move]))
		}
		return
	}
	f.Tone, f.Board.Pointed, f.Board.Refused = "mistake", new(r.Step(f.Move).Move), true
}

// mark returns the code for what is remarkable in the move that led to a position, or "".
func (r *replay) mark(position int) string {
	fair, move := &r.report.Fair, position-1
	switch {
	case move < 0 || move >= len(fair.Kept):
	case fair.MistakeAt(move) != nil:
		return "mistake"
	case fair.Lucky(move) > 0:
		return "lucky"
	case fair.Lucky(move) < 0:
		return "unlucky"
	}
	return ""
}

// planAt returns the better plan from a position, if the next move was a mistake.
func (r *replay) planAt(position int) []engine.Move {
	if r.report != nil {
		if mistake := r.report.Fair.MistakeAt(position); mistake != nil {
			return mistake.Plan
		}
	}
	return nil
}

// planFrame points out a plan's move without making it, so the card that its last move turns stays hidden.
func (r *replay) planFrame(move, step int) templates.ReplayFrame {
	p, plan := r.page, r.planAt(move)
	position, _ := r.After(move)
	for _, m := range plan[:step-1] {
		_, _ = position.Apply(m) // Hint's plans are legal
	}
	return templates.ReplayFrame{
		Move: move, Step: step, Steps: len(plan), Tone: "plan",
		Board: templates.Board{View: position, Pointed: &plan[step-1], Use: templates.Watched},
		Words: r.comingWords(position, plan[step-1]), Note: p.T("review.plan_step", "n", step, "of", len(plan)),
	}
}

// comingWords names a move that was not made, with where it starts, since two cards can look alike.
func (r *replay) comingWords(position *engine.View, m engine.Move) string {
	after := *position
	step, _ := after.Apply(m) // the callers' moves are legal
	words := view.StepWords(r.page, step)
	if m.IsDeal() || !m.From.IsColumn() {
		return words
	}
	return r.page.T("review.from_column", "move", words, "from", int(m.From)+1)
}

// deals returns the positions that a deal led to.
func (r *replay) deals() (positions []int) {
	for i := range r.Moves {
		if r.Step(i).Move.IsDeal() {
			positions = append(positions, i+1)
		}
	}
	return positions
}

// rows returns the page of the list of moves that holds a position.
func (r *replay) rows(position int) (rows []templates.MoveRow) {
	first := position / rowsPerPage * rowsPerPage
	for move := first; move < first+rowsPerPage && move <= r.Moves; move++ {
		row := templates.MoveRow{Move: move, Words: r.stepWords(move)}
		if move > 0 {
			row.Step = r.Step(move - 1)
		}
		if r.report != nil && move < len(r.report.Fair.Chances) {
			row.Chance, row.Mark = review.Percent(r.page.Locale, r.report.Fair.Chances[move]), r.mark(move)
			row.Proof = r.report.provenAt(move)
		}
		rows = append(rows, row)
	}
	return rows
}
