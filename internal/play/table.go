package play

import (
	"errors"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/internal/store"
)

// table returns a game's table, with what the player's other games add to it.
func (gs *games) table(g *openGame) (t *game.Table, err error) {
	t = g.Table(gs.now)
	if g.stored() {
		t.GameID = g.UID
	}
	if t.Best, err = gs.bestsOf(g.Rules()); err != nil {
		return nil, err
	}
	switch {
	case g.Won():
		if t.Win, err = gs.win(g); err == nil {
			t.Previous, err = gs.interruptedBy(g)
		}
	case !g.Started() && g.PreviousUID != "":
		t.Previous, err = gs.ref(g.PreviousUID)
	}
	return t, err
}

// ref returns nil for a game that is won or deleted.
func (gs *games) ref(id string) (*game.Ref, error) {
	row, err := gs.player.Read().Game(gs.ctx, gs.player.ID, id)
	if errors.Is(err, store.ErrNoSuchGame) {
		return nil, nil
	}
	return row.Ref(), err
}

func (gs *games) bestsOf(variant *engine.Variant) (game.Bests, error) {
	if best, ok := gs.bests[variant]; ok || gs.latest == nil {
		return best, nil
	}
	best, err := gs.bestsBefore(variant, game.Ever)
	if err == nil {
		if gs.bests == nil {
			gs.bests = map[*engine.Variant]game.Bests{}
		}
		gs.bests[variant] = best
	}
	return best, err
}

func (gs *games) bestsBefore(variant *engine.Variant, before game.Moment) (game.Bests, error) {
	ms, moves, err := gs.player.Read().Bests(gs.ctx, gs.player.ID, variant.ID, before)
	return game.Bests{Time: time.Duration(ms) * time.Millisecond, Moves: moves}, err
}

func (gs *games) win(g *openGame) (*game.Win, error) {
	before, err := gs.bestsBefore(g.Rules(), g.WonAt)
	if err != nil {
		return nil, err
	}
	w := g.Win(before)
	if w.OfferKey, err = gs.player.Read().OnlyWinWithoutKey(gs.ctx, &g.saved); err != nil {
		return nil, err
	}
	wonVariant, wonDeal, err := gs.player.Read().WonBefore(gs.ctx, &g.saved)
	if err != nil {
		return nil, err
	}
	w.First, w.Again = !wonVariant, wonDeal
	if gs.leaderboard != nil {
		if w.Standing, err = gs.leaderboard.StandingOf(gs.ctx, &g.saved); err != nil {
			return nil, err
		}
	}
	// A game that was imported without its time has no rank.
	if g.CanSetBest() && g.ElapsedMS > 0 {
		w.Rank, w.Of, err = gs.player.Read().Rank(gs.ctx, &g.saved)
	}
	return w, err
}
