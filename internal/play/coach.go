package play

import (
	"context"
	"time"

	"arachnid/internal/coach"
	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

// An answer that comes this soon goes out with the request that asked for it.
const promptAnswer = 300 * time.Millisecond

// A search is the one question that a player has open with the coach.
type search struct {
	game   *game
	cancel context.CancelFunc
	ended  <-chan struct{}
}

func (s *search) endsSoon(ctx context.Context) bool {
	select {
	case <-s.ended:
		return true
	case <-time.After(promptAnswer):
	case <-ctx.Done():
	}
	return false
}

func (p *player) stopSearch() {
	if p.search != nil {
		p.search.cancel()
		p.search.game.advice = Coach{}
		p.search = nil
	}
}

func (t *turn) stopCoach() error {
	t.player.stopSearch()
	t.game.advice = Coach{}
	return nil
}

// askCoach answers at once from the plan or the cache, or else starts a search.
func (t *turn) askCoach() error {
	g := t.game
	if g.won() {
		return engine.ErrWon
	}
	t.player.stopSearch()
	g.hint = nil

	known, ok := solver.Result{Verdict: solver.Winnable, Moves: g.plan}, len(g.plan) > 0
	if !ok {
		known, ok = t.coach.Known(g.line.Position())
	}
	switch {
	case ok && (t.Do != DoBack || known.Verdict == solver.Winnable):
		g.hear(known, t.Do)
	case t.startSearch():
		g.advice = Coach{Says: Thinking}
	default:
		g.advice = Coach{Says: Busy}
	}
	return t.commit()
}

func (t *turn) startSearch() bool {
	ctx, cancel := context.WithCancel(t.life)
	asked := &search{game: t.game, cancel: cancel, ended: ctx.Done()}
	s, playerID, question, line := t.Service, t.player.id, t.Do, t.game.line.Clone()

	if !s.coach.Start(ctx, func() {
		defer cancel()
		answer := func(g *game) { g.advice = Coach{Says: CannotTell} }
		defer func() { s.deliver(ctx, playerID, asked, answer) }()
		defer s.survive()
		if question == DoBack {
			review := s.coach.Review(ctx, line)
			answer = func(g *game) { g.takeBack(review) }
		} else {
			result := s.coach.Judge(ctx, line.Position())
			answer = func(g *game) { g.hear(result, question) }
		}
	}) {
		cancel()
		return false
	}
	t.player.search, t.started = asked, asked
	return true
}

// deliver gives an answer to the game, if its question still stands. The answer
// is shown only once the game is saved as coached.
func (s *Service) deliver(ctx context.Context, playerID int64, asked *search, answer func(*game)) {
	// A failure is logged by save, and leaves the table as it was before the question.
	_ = s.withPlayer(ctx, playerID, func(p *player) error {
		if p.search != asked || ctx.Err() != nil {
			return nil
		}
		p.search = nil
		answer(asked.game)
		return s.save(p, asked.game)
	})
}

func (g *game) hear(result solver.Result, question Verb) {
	switch result.Verdict {
	case solver.Unknown:
		g.advice = Coach{Says: CannotTell}
		return
	case solver.Unwinnable:
		g.advice = Coach{Says: CannotWin}
	case solver.Winnable:
		g.plan, g.advice = result.Moves, Coach{Says: CanWin}
		if question != DoAsk && question != DoBack {
			g.showPlan()
		}
	}
	g.row.Coached = true
}

func (g *game) showPlan() {
	if len(g.plan) > 0 {
		g.advice = Coach{Says: Shows, Next: g.plan[0], Left: len(g.plan)}
	}
}

func (g *game) takeBack(review coach.Review) {
	from := g.line.Cursor()
	if review.Cursor < 0 && g.proof.Winnable {
		// The deal's own proof stands, though this search ran out of time.
		review = coach.Review{}
	}
	switch {
	case review.Cursor < 0 && !review.NextLoses:
		g.advice = Coach{Says: CannotTell}
		return
	case review.Cursor < 0:
		g.advice = Coach{Says: NeverCould}
	case review.Cursor == from:
		g.advice = Coach{Says: CanWin}
	default:
		g.line.Seek(review.Cursor)
		g.row.Undos += from - review.Cursor
		g.changed(string(DoBack))
		g.plan, g.advice = nil, Coach{Says: TookBack, Undone: from - review.Cursor}
		if review.NextLoses {
			g.advice.Losing = new(g.line.Step(review.Cursor))
		}
	}
	g.row.Coached = true
}

// followPlan makes the next move of the winning line, or all of them. With no
// line yet, it asks for one.
func (t *turn) followPlan() error {
	moves := t.game.plan
	if len(moves) == 0 {
		return t.askCoach()
	}
	if t.Do == DoStep {
		moves = moves[:1]
	}
	if err := t.roomFor(len(moves)); err != nil {
		return err
	}
	if err := t.playAll(moves); err != nil {
		return err
	}
	return t.commitPlanned(len(moves))
}

// commitPlanned is commitChange after moves of the plan. The rest of the plan
// stands, which is what keeps the coach from going in circles.
func (t *turn) commitPlanned(moves int) error {
	g := t.game
	showing := g.advice.Says == Shows || t.Do != ""
	g.plan = g.plan[moves:]
	err := t.commitChange()
	if showing {
		g.showPlan()
	}
	return err
}
