package web

import (
	"fmt"
	"io"
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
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

func (s *server) handleReplay(h func(*visit, *play.Replay) error) http.HandlerFunc {
	return s.handle(func(v *visit) error {
		replay, err := s.play.Replay(v.ctx(), v.Visitor, v.param("id"))
		if err != nil {
			return err
		}
		return h(v, replay)
	})
}

func (s *server) showReplay(v *visit, replay *play.Replay) error {
	move, err := v.queryCount("move")
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("replay.title", "variant", v.page.VariantName(replay.Variant), "deal", string(replay.Deal))
	return v.render(http.StatusOK, templates.Replay(v.page, &replay.Game, replay.Rev, frameOf(v.page, replay, min(move, replay.Moves)), s.play.Zone))
}

// sendFrames gives the replay's script the batch of frames that holds a move.
func sendFrames(v *visit, replay *play.Replay) error {
	move, err := v.queryCount("move")
	if err != nil {
		return err
	}
	if v.query("rev") != replay.Rev {
		return errGameWentOn
	}
	first := min(move, replay.Moves) / framesInAReply * framesInAReply
	var frames []templates.ReplayFrame
	for move := first; move < first+framesInAReply && move <= replay.Moves; move++ {
		frames = append(frames, frameOf(v.page, replay, move))
	}
	return v.render(http.StatusOK, templates.ReplayFrames(v.page, frames))
}

func frameOf(p templates.Page, replay *play.Replay, move int) templates.ReplayFrame {
	view, last := replay.After(move)
	frame := templates.ReplayFrame{Move: move, Board: templates.Board{View: view, Last: last, Use: templates.Watched}}
	switch {
	case last == nil:
		frame.Words = p.T("replay.start")
	case view.Won():
		frame.Words = p.T("replay.won", "move", stepWords(p, *last))
	default:
		frame.Words = stepWords(p, *last)
	}
	return frame
}

func sendRecord(v *visit, replay *play.Replay) error {
	header := v.w.Header()
	header.Set("Content-Type", "text/plain; charset=utf-8")
	header.Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.txt"`, replay.Variant.ID, replay.Deal))
	header.Set("Cache-Control", "no-store")
	// A client that has gone needs no error page.
	_, _ = io.WriteString(v.w, replay.Record().String())
	return nil
}

func (s *server) dealAgain(v *visit) error {
	table, err := s.play.PlayAgain(v.ctx(), v.Visitor, v.param("id"))
	if err != nil {
		return err
	}
	return v.redirect(templates.DealPath(table.View.Variant(), table.Deal))
}
