package play

import (
	"context"

	"arachnid/internal/store"
)

func (t *turn) newDeal() error {
	old := t.game
	deal, usedUp, err := t.nextDeal(t.ctx, t.visitor, t.player, old.line.Variant(), store.Ever, old.row.Deal)
	if err != nil {
		return err
	}
	next, err := t.unstored(t.ctx, t.player, old.line.Variant(), deal)
	if err != nil {
		return err
	}
	next.row.UsedUp, next.proof.UsedUp = usedUp, usedUp
	if !old.won() && (old.started() || old.row.Retry) {
		// No earlier than the opening that saveLatest may give it: see interrupted.
		old.row.AbandonedAt = t.player.nextOpening(t.now)
	}
	return t.leaveFor(next)
}

func (t *turn) restart() error {
	old := t.game
	next, err := t.unstored(t.ctx, t.player, old.line.Variant(), old.row.Deal)
	if err != nil {
		return err
	}
	next.row.Retry, next.row.Coached, err = t.store.DealHistory(t.ctx, t.player.id, old.row.Variant, old.row.Deal)
	if err != nil {
		return err
	}
	next.row.Rev = next.revAfter(old.row.Rev, t.name())
	return t.leaveFor(next)
}

// leaveFor makes a new game the latest. The old one is stored even if it has no
// move, so that its deal is not given again.
func (t *turn) leaveFor(next *game) error {
	old := t.game
	t.player.stopSearch()
	old.stopClock(t.now)
	old.row.Paused = false
	next.row.PreviousUID = old.row.UID
	if !old.started() && old.row.PreviousUID != "" {
		// Pressing New deal twice must not lose the way back to the real game.
		next.row.PreviousUID = old.row.PreviousUID
	}
	t.game = next
	return t.saveLatest(t.player, t.now, old, next)
}

// Resume makes one of the player's games the latest of its deal, and returns its table.
func (s *Service) Resume(ctx context.Context, v Visitor, gameID string) (table *Table, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		g, err := s.gameByID(ctx, p, gameID)
		if err != nil {
			return err
		}
		if g != p.latest {
			p.stopSearch()
			// A page from before the game was left must not match it again.
			g.changed("resume")
			g.windClock(s.now(), "")
			if err := s.saveLatest(p, s.now(), g); err != nil {
				return err
			}
		}
		table, err = s.table(ctx, p, g)
		return err
	})
	return table, err
}

// PlayAgain begins a new game of the deal of one of the player's games, and returns its table.
func (s *Service) PlayAgain(ctx context.Context, v Visitor, gameID string) (table *Table, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		g, err := s.gameByID(ctx, p, gameID)
		if err != nil {
			return err
		}
		t := &turn{Service: s, Action: Action{Move: "restart"}, ctx: ctx, visitor: v, player: p, now: s.now()}
		if t.game, err = s.gameOfDeal(ctx, p, g.line.Variant(), g.row.Deal); err != nil {
			return err
		}
		if err := t.restart(); err != nil {
			return err
		}
		table, err = s.table(ctx, p, t.game)
		return err
	})
	return table, err
}
