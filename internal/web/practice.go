package web

import (
	"cmp"
	"encoding/base64"
	"strconv"
	"strings"

	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/templates"
)

// maxPracticeMoves keeps a practice's address, which holds its moves, within what proxies accept.
const maxPracticeMoves = 2000

// linePrefix starts a practice's rev, so that it is never empty.
const linePrefix = "m"

// A practice is a stored game played on from one of its positions. Nothing of it
// is stored: its moves are the table's rev, or the end of the address.
type practice struct {
	of   *replay
	from int
	game *game.Game
}

func practiceOf(req *request, r *replay) (*practice, error) {
	from, err := strconv.Atoi(req.param("from"))
	if err != nil || from < 0 || from > r.Moves {
		return nil, errNotFound
	}
	text := cmp.Or(strings.TrimSpace(req.r.FormValue("rev")), req.param("line"))
	moves, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(text, linePrefix))
	if err != nil || len(moves) > maxPracticeMoves*engine.PackedMoveSize {
		return nil, errNotFound
	}
	p := &practice{of: r, from: from}
	if len(moves) >= engine.PackedMoveSize {
		// Undo would take such a move back together with one of the game's own.
		if _, along := engine.PackedMove(moves, 0); along {
			return nil, errNotFound
		}
	}
	if p.open(moves) != nil {
		return nil, errGameWentOn
	}
	return p, nil
}

func (p *practice) open(moves []byte) (err error) {
	line := append(p.of.Packed(p.from), moves...)
	p.game, err = game.Open(game.State{
		Variant: p.of.Variant.ID, Deal: p.of.Deal, Progress: game.Progress{Line: line, Cursor: len(line) / engine.PackedMoveSize},
	})
	return err
}

func (p *practice) rev() string {
	return linePrefix + base64.RawURLEncoding.EncodeToString(p.game.Line[p.from*engine.PackedMoveSize:p.game.Cursor*engine.PackedMoveSize])
}

func (p *practice) address() string { return templates.PracticePath(p.of.ID, p.from) + "/" + p.rev() }

func (p *practice) reviewPath() string { return p.of.path + "?move=" + strconv.Itoa(p.from) }

func showPractice(req *request, r *replay) error {
	p, err := practiceOf(req, r)
	if err != nil {
		return err
	}
	return p.render(req, game.Outcome{Picked: req.picked(p.game.Table(0).View)})
}

func actInPractice(req *request, r *replay) error {
	p, err := practiceOf(req, r)
	if err != nil {
		return err
	}
	action := game.Action{
		Do: game.Verb(req.field("do")), Move: req.field("move"), Card: req.field("card"),
		Pick: req.viewRequest().Picks(req.page.Prefs, r.Variant),
	}.Normalized()
	var o game.Outcome
	switch {
	case action.Do == game.DoNew:
		return req.redirect(p.reviewPath())
	case action.Move == game.Restart:
		o.Restarted, err = true, p.open(nil)
	case action.Move == game.Undo && p.game.Cursor == p.from:
		o.Refusal = game.NothingToUndo
	case action.Do == "" || action.Do == game.DoFinish:
		o = p.game.Apply(action, 0, game.OptionsOf(req.page.Prefs, p.from+maxPracticeMoves))
	}
	switch {
	case err != nil:
		return err
	case req.htmx() || o.Refusal != "":
		return p.render(req, o)
	case o.Picked != nil:
		return req.redirect(p.address() + "?pick=" + action.Card)
	}
	return req.redirect(p.address())
}
