package play

import (
	"context"
	"errors"
	"strings"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

// A turn is one action in progress, under its player's lock.
type turn struct {
	*Service
	Action
	ctx     context.Context
	visitor Visitor
	player  *player
	game    *game // New deal and Restart replace it
	now     store.Moment

	made, undone []engine.Step
	started      *search
}

// A verb does its work and saves it, or returns an error and changes nothing.
type verb struct {
	do       func(*turn) error
	needsRev bool
}

var verbs = map[Verb]verb{
	DoNew:    {do: (*turn).newDeal},
	DoPause:  {do: (*turn).pause},
	DoResume: {do: (*turn).resume},
	DoShown:  {do: (*turn).shown},
	DoHidden: {do: (*turn).hidden},
	DoStop:   {do: (*turn).stopCoach},

	"":        {(*turn).move, true},
	DoHint:    {(*turn).hint, true},
	DoFinish:  {(*turn).finish, true},
	DoAsk:     {(*turn).askCoach, true},
	DoBack:    {(*turn).askCoach, true},
	DoShow:    {(*turn).askCoach, true},
	DoStep:    {(*turn).followPlan, true},
	DoPlayOut: {(*turn).followPlan, true},
}

// Act does something in the player's latest game of a deal. Beside a refusal it
// still returns the true table; only if that cannot be read is the table nil.
func (s *Service) Act(ctx context.Context, v Visitor, variant *engine.Variant, deal engine.Deal, a Action) (*Table, error) {
	a.Move = strings.ToLower(strings.TrimSpace(a.Move))
	a.Do = Verb(strings.ToLower(strings.TrimSpace(string(a.Do))))
	a.Rev = strings.TrimSpace(a.Rev)
	t := &turn{Service: s, Action: a, ctx: ctx, visitor: v}

	var table *Table
	var refusal error
	err := s.withPlayer(ctx, v.Player, func(p *player) (err error) {
		if t.game, err = s.gameOfDeal(ctx, p, variant, deal); err != nil {
			return err
		}
		t.player, t.now = p, s.now()
		if refusal = t.run(); errors.Is(refusal, ErrNotSaved) {
			return nil
		}
		if table, err = s.table(ctx, p, t.game); err != nil {
			return err
		}
		table.Made, table.Undone = t.made, t.undone
		table.Repeated = errors.Is(refusal, ErrStale) && t.game.row.Rev == t.game.revAfter(a.Rev, t.name())
		return nil
	})
	if err == nil && (table == nil || t.started != nil && t.started.endsSoon(ctx)) {
		table, err = s.Table(ctx, v, variant, deal)
	}
	if err != nil {
		return nil, err
	}
	return table, refusal
}

func (t *turn) run() error {
	verb, known := verbs[t.Do]
	switch {
	case !known:
		return ErrUnknownVerb
	case t.player.id == 0:
		// The visitor's player could not be stored.
		return ErrNotSaved
	case verb.needsRev && t.Rev != t.game.row.Rev:
		return ErrStale
	}
	return verb.do(t)
}

// name is what the action adds to the next revision.
func (t *turn) name() string { return string(t.Do) + t.Move }

// commit saves the game as the one that the player is at.
func (t *turn) commit() error {
	t.game.windClock(t.now, t.Tab)
	return t.saveLatest(t.player, t.now, t.game)
}

// commitChange is commit for a new position. A win is saved with its last move.
func (t *turn) commitChange() error {
	g := t.game
	t.player.stopSearch()
	g.changed(t.name())
	if !g.started() {
		g.row.StartedAt = t.now
	}
	if g.line.Position().Won() {
		g.stopClock(t.now)
		// A best time of 0 means that there is none.
		g.row.WonAt, g.row.ElapsedMS = t.now, max(g.row.ElapsedMS, 1)
	}
	return t.commit()
}
