package web

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/a-h/templ"

	"arachnid/internal/engine"
	"arachnid/internal/play"
	"arachnid/templates"
)

// renderTable answers with the table's page, or to a script with the part that changes.
func (s *server) renderTable(v *visit, status int, table *play.Table, o outcome) error {
	view := tableView(v, table, o)
	addTip(v.page, view, table)
	if v.htmx() {
		if len(table.Made) > 1 && !v.page.Prefs.TextView {
			return v.render(status, withFrames(v.page, view, table.Made))
		}
		return v.render(status, templates.Game(v.page, view))
	}

	p, variant := v.page, table.View.Variant()
	p.Title, p.Description = p.VariantName(variant), p.T("game_line."+variant.Game)
	if !p.Public {
		p.Title = p.T("table.title", "variant", p.Title, "deal", string(table.Deal))
	}
	view.WholePage, view.About = true, about(p, table.Proof)
	view.Fresh = table.Previous != nil && !table.Clock.Started
	return v.render(status, templates.TablePage(p, view))
}

func tableView(v *visit, t *play.Table, o outcome) *templates.Table {
	p := v.page
	view := &templates.Table{
		Action: tablePath(t), Deal: t.Deal, Rev: t.Rev, Picks: picks(v, t.View.Variant()),
		Board: templates.Board{
			View: t.View, Use: templates.Played, Last: t.Last, Pointed: pointed(t), Picked: o.picked,
			Refused: t.Coach.Losing != nil,
			Gaps:    errors.Is(o.refusal, engine.ErrEmptyColumn), Safe: t.SafeNext, Scripted: v.htmx(),
		},
		Moves: t.Moves, CanUndo: t.CanUndo, CanRedo: t.CanRedo, Clock: templates.Clock(t.Clock),
		Status: statusOf(p, t, o),
		Stuck:  string(t.Stuck), Repeated: t.Repeated, Thinking: t.Coach.Says == play.Thinking,
	}
	// A script's page has been told of every earlier move.
	if changed := len(t.Made)+len(t.Undone) > 0 || o.restarted || t.Repeated; changed || !v.htmx() {
		view.Said = narrate(p, t, o)
	}
	if t.CanUndo {
		view.Undo = shiftOf(t.View, *t.Last, t.Last.Move.To, t.Last.Move.From)
	}
	if len(t.Undone) > 0 {
		next := t.Undone[len(t.Undone)-1]
		view.Redo = shiftOf(t.View, next, next.Move.From, next.Move.To)
	}
	if t.Win != nil || !v.htmx() {
		view.Share = templates.ShareLink(p, shareOf(p, t))
	}
	if w := t.Win; w != nil {
		view.Win = &templates.Win{
			BestTime: w.Before.Time, BestMoves: w.Before.Moves, NewTime: w.BestTime, NewMoves: w.FewestMoves,
			Coached: w.Coached, Clean: w.Clean, Rank: w.Rank, Of: w.Of,
		}
		if w.OfferKey {
			view.WinOffer = templates.KeyOffer(p)
		}
		if t.Previous != nil {
			view.Win.Interrupted = new(resumeChoice(p.T("win.interrupted"), t.Previous))
		}
	}
	return view
}

func pointed(t *play.Table) *engine.Move {
	switch {
	case t.Coach.Says == play.Shows:
		return &t.Coach.Next
	case t.Coach.Losing != nil:
		return &t.Coach.Losing.Move
	case t.Hint != nil && t.Hint.Of > 0:
		return &t.Hint.Move
	}
	return nil
}

// shiftOf says how the cards of a step, which now lie at from, go to another
// pile. It returns nil for a step that the script cannot show by itself.
func shiftOf(view *engine.View, step engine.Step, from, to engine.Place) *templates.Shift {
	if step.Move.IsDeal() || step.Runs() > 0 {
		return nil
	}
	_, tags := templates.PileAt(view, from)
	return &templates.Shift{Card: tags[len(tags)-int(step.Move.Count)], To: to}
}

func about(p templates.Page, proof play.Proof) string {
	switch {
	case !proof.Daily.IsZero():
		return p.T("table.daily", "day", proof.Daily.Day(), "month", p.MonthInDate(proof.Daily.Month()))
	case proof.Grade != "":
		return p.T("table." + proof.Grade)
	case proof.Winnable:
		return p.T("table.winnable")
	}
	return ""
}

// Of a longer line, only this many of the last moves are shown one by one.
const maxFrames = 120

// withFrames puts before the table the positions that the steps went through.
// They are all saved by then, so leaving in the middle of the show loses nothing.
func withFrames(p templates.Page, last *templates.Table, steps []engine.Step) templ.Component {
	frames := []*templates.Table{last}
	for i := len(steps) - 1; i > 0 && len(frames) < maxFrames; i-- {
		after := frames[len(frames)-1]
		before := *after.Board.View
		before.Undo(steps[i])
		frames = append(frames, &templates.Table{
			Rev: last.Rev, Clock: last.Clock, Moves: after.Moves - 1, CanUndo: true,
			Board: templates.Board{View: &before, Use: templates.Played, Last: &steps[i-1], Scripted: true},
		})
	}
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		for _, frame := range slices.Backward(frames[1:]) {
			if err := templ.Join(templates.Game(p, frame), templ.Raw(templates.FrameBreak)).Render(ctx, w); err != nil {
				return err
			}
		}
		return templates.Game(p, last).Render(ctx, w)
	})
}
