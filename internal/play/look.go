package play

import (
	"context"
	"errors"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
	"arachnid/internal/store"
)

// Table returns the player's latest game of a deal, or its start. It stores nothing.
func (s *Service) Table(ctx context.Context, v Visitor, variant *engine.Variant, deal engine.Deal) (table *Table, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		g, err := s.gameOfDeal(ctx, p, variant, deal)
		if err == nil {
			table, err = s.table(ctx, p, g)
		}
		return err
	})
	return table, err
}

// Current returns the variant's game in progress, or else offers a new deal. A
// nil variant is the one last played. It stores nothing.
func (s *Service) Current(ctx context.Context, v Visitor, variant *engine.Variant) (table *Table, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		if variant == nil {
			variant = p.lastVariant()
		}
		g, err := s.latestOfVariant(ctx, p, variant)
		if err != nil {
			return err
		}
		if g == nil || g.won() {
			if g, err = s.offer(ctx, v, p, variant, g); err != nil {
				return err
			}
		}
		table, err = s.table(ctx, p, g)
		return err
	})
	return table, err
}

func (p *player) lastVariant() *engine.Variant {
	if p.latest == nil {
		return engine.Variants()[0]
	}
	return p.latest.line.Variant()
}

// latestOfVariant returns nil if the player has no game of the variant.
func (s *Service) latestOfVariant(ctx context.Context, p *player, variant *engine.Variant) (*game, error) {
	if p.latest == nil || p.latest.line.Variant() == variant {
		return p.latest, nil
	}
	rows, err := s.store.LatestOfVariant(ctx, p.id, variant.ID, 1)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	return s.open(ctx, rows[0])
}

// offer returns the deal that follows a won game, or comes first if that is nil.
func (s *Service) offer(ctx context.Context, v Visitor, p *player, variant *engine.Variant, won *game) (*game, error) {
	// Deals proven since the win are left out, so that a reload shows the same cards.
	var provenBy store.Moment
	if won != nil {
		provenBy = won.row.WonAt
	}
	deal, usedUp, err := s.nextDeal(ctx, v, p, variant, provenBy, "")
	if err != nil {
		return nil, err
	}
	g, err := s.unstored(ctx, p, variant, deal)
	if err != nil {
		return nil, err
	}
	g.proof.UsedUp = usedUp
	if won != nil {
		left, err := s.interrupted(ctx, won)
		if err != nil {
			return nil, err
		}
		if left != nil {
			g.row.PreviousUID = left.ID
		}
	}
	return g, nil
}

func (s *Service) table(ctx context.Context, p *player, g *game) (t *Table, err error) {
	cursor := g.line.Cursor()
	t = &Table{
		Deal: g.row.Deal, View: g.line.Position().View(), Rev: g.row.Rev, Moves: cursor,
		Clock: g.clock(s.now()), Hint: g.hint, Coach: g.advice, Proof: g.proof,
	}
	t.Coach.Coached = g.row.Coached
	if g.stored() {
		t.GameID = g.row.UID
	}
	if cursor > 0 {
		t.Last = new(g.line.Step(cursor - 1))
	}
	if t.Best, err = s.bests(ctx, p, g.line.Variant()); err != nil {
		return nil, err
	}
	if g.won() {
		if t.Win, err = s.win(ctx, g); err != nil {
			return nil, err
		}
		t.Previous, err = s.interrupted(ctx, g)
		return t, err
	}
	t.CanUndo, t.CanRedo = cursor > 0, cursor < g.line.Len()
	t.CanFinish, t.Stuck = len(hint.Finish(t.View)) > 0, stuck(t.View)
	if !g.started() && g.row.PreviousUID != "" {
		t.Previous, err = unwon(s.store.Game(ctx, p.id, g.row.PreviousUID))
	}
	return t, err
}

// An interrupted game that is passed over for this many others is offered no more.
const offeredFor = 12

// interrupted returns the game that was in progress before the player turned to
// the deals just won, unless it was New deal that left it.
func (s *Service) interrupted(ctx context.Context, g *game) (*GameRef, error) {
	rows, err := s.store.LatestOfVariant(ctx, g.row.Player, g.row.Variant, offeredFor)
	if err != nil {
		return nil, err
	}
	won := map[engine.Deal]bool{g.row.Deal: true}
	for _, row := range rows {
		switch {
		case row.WonAt != 0 || won[row.Deal]:
			won[row.Deal] = true
		case row.StartedAt == 0 || row.AbandonedAt >= row.OpenedAt:
			return nil, nil
		default:
			return unwon(row, nil)
		}
	}
	return nil, nil
}

// unwon turns the result of a query into a reference, if it found a game that can go on.
func unwon(row store.Game, err error) (*GameRef, error) {
	if errors.Is(err, store.ErrNotFound) || row.WonAt != 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	variant, err := engine.FindVariant(row.Variant)
	return &GameRef{ID: row.UID, Variant: variant, Deal: row.Deal, Moves: row.Cursor}, err
}
