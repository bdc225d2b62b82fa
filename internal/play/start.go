package play

import (
	"context"

	"arachnid/internal/dealer"
	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/internal/player"
)

// Resume makes one of the player's games the latest, and returns its table.
func (s *Service) Resume(ctx context.Context, v player.Visitor, gameID string) (*game.Table, error) {
	return s.tableOf(ctx, v, func(gs *games) (*openGame, error) {
		g, err := gs.byID(gameID)
		if err != nil || g == gs.latest {
			return g, err
		}
		g.Reopen(gs.now)
		gs.makeLatest(g)
		gs.cancelSearch()
		return g, gs.save()
	})
}

// PlayAgain begins a new game of the deal of one of the player's games, and returns its table.
func (s *Service) PlayAgain(ctx context.Context, v player.Visitor, gameID string) (*game.Table, error) {
	return s.tableOf(ctx, v, func(gs *games) (*openGame, error) {
		g, err := gs.byID(gameID)
		if err != nil {
			return nil, err
		}
		if g, err = gs.ofDeal(g.Rules(), g.Deal); err != nil {
			return nil, err
		}
		if g, err = gs.dealAgain(g); err != nil {
			return nil, err
		}
		gs.cancelSearch()
		return g, gs.save()
	})
}

// dealNew leaves a game for a new deal. The old game is stored even if it has no
// move, so that its deal is not given again.
func (gs *games) dealNew(old *openGame) (*openGame, error) {
	next, err := gs.nextDeal(old.Rules(), game.Ever, old.Deal)
	if err != nil {
		return nil, err
	}
	gs.makeLatest(old)
	old.LeaveForNewDeal(next.Game, gs.now)
	gs.makeLatest(next)
	return next, nil
}

// dealAgain leaves a game for a new one of the same deal, unless it is as good as new.
func (gs *games) dealAgain(old *openGame) (*openGame, error) {
	if old.Untouched() {
		gs.makeLatest(old)
		return old, nil
	}
	next, err := gs.newGame(old.Rules(), old.Deal)
	if err != nil {
		return nil, err
	}
	if err := gs.markFromOtherGames(next.Game); err != nil {
		return nil, err
	}
	gs.makeLatest(old)
	old.LeaveForRestart(next.Game, gs.now)
	gs.makeLatest(next)
	return next, nil
}

// nextDeal returns a new game of the deal that the dealer picks.
func (gs *games) nextDeal(variant *engine.Variant, provenBy game.Moment, leaving engine.Deal) (*openGame, error) {
	deal, usedUp, err := gs.dealer.Next(gs.ctx, dealer.Request{
		Seed: gs.session, Player: gs.player.ID, Variant: variant, Setting: gs.player.Prefs.Deals, ProvenBy: provenBy, Leaving: leaving,
	})
	if err != nil {
		return nil, err
	}
	g, err := gs.newGame(variant, deal)
	g.UsedUp = usedUp
	return g, err
}
