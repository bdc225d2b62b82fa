package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/engine"
	"arachnid/internal/lesson"
	"arachnid/internal/play"
	"arachnid/templates"
)

func (s *server) lessonRoutes(r chi.Router) {
	r.Get("/lesson/{variant}", s.handle(showLesson))
	r.Get("/lesson/{variant}/{done}", s.handle(showLesson))
	r.Post("/lesson/{variant}", s.handle(s.actInLesson))
}

// A sitting is a lesson in progress. Nothing of it is stored: the steps done
// are the table's rev, or the end of the address.
type sitting struct {
	*lesson.Lesson
	done int

	// The table that the player came from, and goes on to. The deal may be empty.
	variant *engine.Variant
	deal    engine.Deal
}

func sittingOf(v *visit) (l sitting, err error) {
	if l.variant, err = variantNamed(v.param("variant")); err != nil {
		return l, err
	}
	var taught bool
	if l.Lesson, taught = lesson.Of(l.variant.Game); !taught {
		return l, errNotFound
	}
	l.done, err = strconv.Atoi(cmp.Or(strings.TrimSpace(v.r.FormValue("rev")), v.param("done"), "0"))
	if err != nil || l.done < 0 || l.done > len(l.Steps) {
		return l, errNotFound
	}
	if v.query("deal") != "" {
		l.deal, err = dealNumbered(v.query("deal"))
	}
	return l, err
}

// path returns the address of this very step, with a card in hand if pick names one.
func (l sitting) path(pick string) string {
	query := url.Values{}
	if l.deal != "" {
		query.Set("deal", string(l.deal))
	}
	if pick != "" {
		query.Set("pick", pick)
	}
	return (&url.URL{Path: templates.LessonPath(l.variant, "") + "/" + strconv.Itoa(l.done), RawQuery: query.Encode()}).String()
}

func (l sitting) exit() string {
	if l.deal == "" {
		return templates.VariantPath(l.variant)
	}
	return templates.DealPath(l.variant, l.deal)
}

func showLesson(v *visit) error {
	l, err := sittingOf(v)
	if err != nil {
		return err
	}
	view, _ := l.After(l.done)
	return l.render(v, outcome{picked: pickedIn(view, v.query("pick"))})
}

func (s *server) actInLesson(v *visit) error {
	l, err := sittingOf(v)
	if err != nil {
		return err
	}
	s.markSeen(v, offerName(l.Lesson))
	if play.Verb(v.word("do")) == play.DoNew {
		return v.redirect(l.exit())
	}

	move, o := v.word("move"), outcome{}
	if v.field("card") != "" {
		view, _ := l.After(l.done)
		move, o = tap(v, templates.Board{View: view})
	}
	if move != "" {
		o.refusal = l.play(move)
	}
	switch {
	case v.htmx() || o.refusal != nil:
		return l.render(v, o)
	case o.picked != nil:
		return v.redirect(l.path(v.field("card")))
	}
	return v.redirect(l.path(""))
}

// play goes a step on or back, or returns why not.
func (l *sitting) play(text string) error {
	if text == "undo" {
		l.done = max(l.done-1, 0)
		return nil
	}
	move, err := engine.ParseMove(text)
	if err == nil {
		err = l.Check(l.done, move)
	}
	if err == nil {
		l.done++
	}
	return err
}

func (l sitting) render(v *visit, o outcome) error {
	p := v.page
	view, last := l.After(l.done)
	table := &templates.Table{
		Action: templates.LessonPath(l.variant, l.deal), Address: l.path(""),
		About: p.T("lesson.name"), Rev: strconv.Itoa(l.done),
		Board: templates.Board{
			View: view, Use: templates.Played, Picked: o.picked, Gaps: errors.Is(o.refusal, engine.ErrEmptyColumn),
		},
		Picks: picks(v, view.Variant()), Moves: l.done, CanUndo: l.done > 0, WholePage: !v.htmx(),
		Said: narrate(p, &play.Table{View: view, Last: last}, outcome{}),
	}
	status, prompt := l.prompt(p, table.Picks, o)
	if !prompt.Over {
		table.Board.Pointed = &l.Steps[l.done].Move
	}
	table.Tip, table.Tools = templates.LessonPrompt(p, prompt), templates.LessonTools(p, table)
	if v.htmx() {
		return v.render(status, templates.Game(p, table))
	}
	p.Title, p.Description = p.T("lesson.title", "game", p.T("game."+l.Game())), p.T("game_line."+l.Game())
	return v.render(status, templates.TablePage(p, table))
}

// prompt returns what to say above the table, and the status that goes with it.
func (l sitting) prompt(p templates.Page, picks bool, o outcome) (int, templates.Prompt) {
	key := "lesson." + l.Game() + "."
	prompt := templates.Prompt{Lead: p.T("lesson.finished"), Text: p.T(key + "done"), Over: true}
	if l.done < len(l.Steps) {
		prompt = templates.Prompt{Lead: p.T("lesson.step", "n", l.done+1, "of", len(l.Steps)), Text: p.T(key + l.Steps[l.done].Name)}
	}
	switch {
	case l.done == 0 && picks:
		prompt.Text += " " + p.T("lesson.how_to_pick")
	case l.done == 0:
		prompt.Text += " " + p.T("lesson.how_to_send")
	}
	if o.refusal == nil {
		return http.StatusOK, prompt
	}

	status, why := refusalOf(o.refusal)
	switch {
	case prompt.Over:
		status, why = http.StatusUnprocessableEntity, "lesson.over"
	case errors.Is(o.refusal, lesson.ErrOtherMove):
		status, why = http.StatusUnprocessableEntity, "lesson.other_move"
	}
	prompt.Lead, prompt.Refusal = p.T(why), true
	return status, prompt
}
