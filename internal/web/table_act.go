package web

import (
	"errors"
	"net/http"

	"arachnid/internal/engine"
	"arachnid/internal/play"
	"arachnid/templates"
)

// An outcome is what a request adds to the table that it gets.
type outcome struct {
	refusal   error
	picked    *templates.Group
	choosing  bool // a player without script has asked to pick the next card up
	restarted bool
}

// A tab's id is kept in memory with its game.
const maxTabLength = 32

func (s *server) act(v *visit) error {
	variant, deal, err := dealInPath(v)
	if err != nil {
		return err
	}
	action := play.Action{Do: play.Verb(v.word("do")), Move: v.word("move"), Rev: v.field("rev"), Tab: v.field("tab")}
	if len(action.Tab) > maxTabLength {
		return errBadForm
	}
	s.noteTip(v, action)

	if v.field("card") != "" {
		table, err := s.play.Table(v.ctx(), v.Visitor, variant, deal)
		if err != nil {
			return err
		}
		tapped := outcome{refusal: play.ErrStale}
		if table.Rev == action.Rev {
			action.Move, tapped = tap(v, templates.Board{View: table.View, Safe: table.SafeNext})
		}
		switch {
		case tapped.picked != nil && !v.htmx():
			return v.redirect(tablePath(table) + "?pick=" + v.field("card"))
		case tapped.picked != nil || tapped.refusal != nil:
			return s.answer(v, table, tapped)
		}
	}

	table, err := s.play.Act(v.ctx(), v.Visitor, variant, deal, action)
	switch {
	case table == nil:
		return err
	case err == nil && action.Do == play.DoHidden:
		// A beacon, from a page that may be gone.
		v.w.WriteHeader(http.StatusNoContent)
		return nil
	case err == nil && (!v.htmx() || table.Deal != deal):
		return v.redirect(tablePath(table))
	}
	return s.answer(v, table, outcome{refusal: err, restarted: err == nil && action.Move == "restart"})
}

// answer sends the true table, with the status that its refusal calls for.
func (s *server) answer(v *visit, table *play.Table, o outcome) error {
	if o.refusal == nil {
		return s.renderTable(v, http.StatusOK, table, o)
	}
	status, key := refusalOf(o.refusal)
	if key == "" {
		return o.refusal
	}
	return s.renderTable(v, status, table, o)
}

var refusals = []struct {
	err    error
	status int
	key    string
}{
	{play.ErrStale, http.StatusConflict, "stale"},
	{play.ErrNotSaved, http.StatusServiceUnavailable, "not_saved"},
	{engine.ErrMalformed, http.StatusBadRequest, "malformed"},
	{play.ErrUnknownVerb, http.StatusBadRequest, "malformed"},
	{play.ErrNothingToUndo, http.StatusUnprocessableEntity, "nothing_to_undo"},
	{play.ErrNothingToRedo, http.StatusUnprocessableEntity, "nothing_to_redo"},
	{play.ErrCannotFinish, http.StatusUnprocessableEntity, "cannot_finish"},
	{play.ErrMoveLimit, http.StatusUnprocessableEntity, "move_limit"},
	{errNowhere, http.StatusUnprocessableEntity, "nowhere"},
}

// refusalOf returns a refusal's status and the key of its words, which is empty for any other error.
func refusalOf(err error) (status int, key string) {
	if rule, ok := errors.AsType[engine.Refusal](err); ok {
		return http.StatusUnprocessableEntity, "refusal." + rule.Code()
	}
	for _, r := range refusals {
		if errors.Is(err, r.err) {
			return r.status, "refusal." + r.key
		}
	}
	return 0, ""
}

func tablePath(t *play.Table) string { return templates.DealPath(t.View.Variant(), t.Deal) }
