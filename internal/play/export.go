package play

import (
	"context"
	"slices"

	"arachnid/internal/store"
)

const gamesPerRead = 256

// Export calls visit for each of the player's games, oldest first, with its
// clock stopped. While visit runs it holds no lock and no database connection.
func (s *Service) Export(ctx context.Context, v Visitor, visit func(*store.Game) error) error {
	var uids []string
	if err := s.withPlayer(ctx, v.Player, func(p *player) (err error) {
		uids, err = s.store.GameUIDs(ctx, p.id)
		return err
	}); err != nil {
		return err
	}
	for page := range slices.Chunk(uids, gamesPerRead) {
		var rows []store.Game
		// After a merge or an erasure the rest would be missing, from a file that looked whole.
		if err := s.withOwnPlayer(ctx, v, func(p *player) (err error) {
			rows, err = s.store.Games(ctx, p.id, page)
			return err
		}); err != nil {
			return err
		}
		for _, row := range rows {
			g := game{row: row}
			g.stopClock(s.now())
			if err := visit(&g.row); err != nil {
				return err
			}
		}
	}
	return nil
}
