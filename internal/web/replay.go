package web

import (
	"fmt"
	"io"
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/history"
	"arachnid/internal/view"
	"arachnid/templates"
)

// Neighbouring frames differ so little that this many compress to a few times the size of one.
const framesInAReply = 16

var errGameWentOn = &problem{status: http.StatusConflict, key: "game_went_on"}

func (s *server) replayRoutes(r chi.Router) {
	r.Get("/games/{id}", s.handleReplay(s.showReplay))
	r.Get("/games/{id}/frames", s.handleReplay(sendFrames))
	r.Get("/games/{id}/record", s.handleReplay(sendRecord))
	r.Post("/games/{id}/again", s.handle(s.dealAgain))
}

func (s *server) handleReplay(h func(*request, *history.Replay) error) http.HandlerFunc {
	return s.handle(func(req *request) error {
		replay, err := s.app.History.Replay(req.ctx(), req.Visitor, req.param("id"))
		if err != nil {
			return err
		}
		return h(req, replay)
	})
}

func (s *server) showReplay(req *request, replay *history.Replay) error {
	move, err := req.queryCount("move")
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("replay.title", "variant", req.page.VariantName(replay.Variant), "deal", string(replay.Deal))
	return req.render(http.StatusOK, templates.Replay(req.page, &replay.Game, replay.Rev, frameOf(req.page, replay, min(move, replay.Moves)), s.app.Zone))
}

// sendFrames gives the replay's script the batch of frames that holds a move.
func sendFrames(req *request, replay *history.Replay) error {
	move, err := req.queryCount("move")
	if err != nil {
		return err
	}
	if req.query("rev") != replay.Rev {
		return errGameWentOn
	}
	first := min(move, replay.Moves) / framesInAReply * framesInAReply
	var frames []templates.ReplayFrame
	for move := first; move < first+framesInAReply && move <= replay.Moves; move++ {
		frames = append(frames, frameOf(req.page, replay, move))
	}
	return req.render(http.StatusOK, templates.ReplayFrames(req.page, frames))
}

func frameOf(p templates.Page, replay *history.Replay, move int) templates.ReplayFrame {
	position, last := replay.After(move)
	frame := templates.ReplayFrame{Move: move, Board: templates.Board{View: position, Last: last, Use: templates.Watched}}
	switch {
	case last == nil:
		frame.Words = p.T("replay.start")
	case position.Won():
		frame.Words = p.T("replay.won", "move", view.StepWords(p, *last))
	default:
		frame.Words = view.StepWords(p, *last)
	}
	return frame
}

func sendRecord(req *request, replay *history.Replay) error {
	header := req.w.Header()
	header.Set("Content-Type", "text/plain; charset=utf-8")
	header.Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.txt"`, replay.Variant.ID, replay.Deal))
	header.Set("Cache-Control", "no-store")
	// A client that has gone needs no error page.
	_, _ = io.WriteString(req.w, replay.Record().String())
	return nil
}

func (s *server) dealAgain(req *request) error {
	table, err := s.app.Play.PlayAgain(req.ctx(), req.Visitor, req.param("id"))
	if err != nil {
		return err
	}
	return req.redirect(templates.DealPath(table.View.Variant(), table.Deal))
}
