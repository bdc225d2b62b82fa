package play

import (
	"context"

	"arachnid/internal/player"
)

// CountReview saves the marks of game.CountReview. Call it before the review is shown.
func (s *Service) CountReview(ctx context.Context, v player.Visitor, gameID string, withProof bool) (changed bool, err error) {
	err = s.withGames(ctx, v, func(gs *games) error {
		g, err := gs.byID(gameID)
		if err != nil {
			return err
		}
		if changed = g.CountReview(withProof, gs.now); changed {
			gs.markChanged(g)
		}
		if changed && withProof && gs.latest != g {
			// The mark goes on every game of the deal, and the cached one may be among them.
			defer gs.player.DropCache()
		}
		return gs.save()
	})
	return changed, err
}
