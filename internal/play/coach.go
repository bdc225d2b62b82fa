package play

import (
	"context"
	"runtime/debug"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/internal/player"
	"arachnid/internal/solver"
)

// An answer that comes this soon goes out with the request that asked for it.
const answerWait = 300 * time.Millisecond

// A search works on the question that is open in a player's latest game.
type search struct {
	game     *openGame
	question game.Question
	cancel   context.CancelFunc
	ended    <-chan struct{}
}

func (s *search) endsSoon(ctx context.Context) bool {
	select {
	case <-s.ended:
		return true
	case <-time.After(answerWait):
	case <-ctx.Done():
	}
	return false
}

func (c *cache) cancelSearch() {
	if c.search != nil {
		c.search.cancel()
		c.search = nil
	}
}

// updateSearch makes the search match the latest game's question: it cancels one
// whose question is closed, and returns the one that it starts for a new question.
func (s *Service) updateSearch(gs *games) (started *search) {
	g := gs.latest
	if g == nil {
		return nil
	}
	question, open := g.Question()
	if running := gs.search; open && running != nil && running.game == g && running.question == question {
		return nil
	}
	gs.cancelSearch()
	if !open {
		return nil
	}
	moves := g.Moves()
	if known, ok := s.Coach.Known(moves.Position()); ok && (!question.Back || known.Verdict == solver.Winnable) {
		g.Answer(question, answerOf(known, moves))
		return nil
	}

	ctx, cancel := context.WithCancel(s.Shutdown)
	started, id := &search{game: g, question: question, cancel: cancel, ended: ctx.Done()}, gs.player.ID
	// The answer is for the game in memory, so the player must stay there.
	context.AfterFunc(ctx, s.Players.Pin(id))
	if !s.Coach.Start(ctx, func() {
		defer cancel()
		s.deliver(ctx, id, started, s.solve(ctx, question, moves))
	}) {
		cancel()
		g.Answer(question, game.Answer{Verdict: game.NoTime})
		return nil
	}
	gs.search = started
	return started
}

// solve answers a question. A panic in the solver costs that answer, and not the process.
func (s *Service) solve(ctx context.Context, q game.Question, moves *engine.Game) (a game.Answer) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("panic in a search", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	if !q.Back {
		return answerOf(s.Coach.Judge(ctx, moves.Position()), moves)
	}
	switch review := s.Coach.Review(ctx, moves); {
	case review.Cursor >= 0:
		a = game.Answer{Verdict: game.Winnable, Cursor: review.Cursor, NextLoses: review.NextLoses}
	case review.NextLoses:
		a = game.Answer{Verdict: game.Lost}
	}
	return a
}

func answerOf(result solver.Result, moves *engine.Game) game.Answer {
	switch result.Verdict {
	case solver.Winnable:
		return game.Answer{Verdict: game.Winnable, Line: result.Moves, Cursor: moves.Cursor()}
	case solver.Unwinnable:
		return game.Answer{Verdict: game.Lost}
	}
	return game.Answer{}
}

// deliver gives an answer to its game and saves that, unless the search was cancelled.
func (s *Service) deliver(ctx context.Context, playerID int64, done *search, answer game.Answer) {
	err := s.withGames(ctx, player.Visitor{Player: playerID}, func(gs *games) error {
		if gs.search != done || ctx.Err() != nil {
			return nil
		}
		gs.search = nil
		if done.game.Answer(done.question, answer) {
			gs.markChanged(done.game)
		}
		return gs.save()
	})
	if err != nil && ctx.Err() == nil {
		s.Log.Error("could not save the coach's answer", "error", err)
	}
}
