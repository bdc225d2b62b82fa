package job

import (
	"context"
	"errors"

	"arachnid/internal/game"
	"arachnid/internal/store"
)

// transferBatch gives a batch of the source's games to the job's owner, and returns how many.
func transferBatch(ctx context.Context, tx *store.Tx, job store.Job) (int, error) {
	games, err := tx.FirstGames(ctx, job.Source, BatchSize)
	if err != nil {
		return 0, err
	}
	for i := range games {
		if err := transfer(ctx, tx, job, &games[i]); err != nil {
			return 0, err
		}
	}
	return len(games), nil
}

func transfer(ctx context.Context, tx *store.Tx, job store.Job, g *store.Game) error {
	own, err := tx.Game(ctx, job.Owner, g.UID)
	if errors.Is(err, store.ErrNotFound) {
		return tx.GiveGame(g.ID, job.Owner, g.UID)
	}
	if err != nil {
		return err
	}
	winner, loser := &own, g
	if game.Supersedes(&g.State, &own.State) {
		winner, loser = g, &own
	}
	switch {
	case !game.SameDeal(&g.State, &own.State), job.Kind == store.Merge && !game.LeadsTo(&loser.State, &winner.State):
		return tx.GiveGame(g.ID, job.Owner, game.NewID())
	case loser == g:
		return tx.DeleteGame(g.Player, g.UID)
	}
	if err := tx.DeleteGame(own.Player, own.UID); err != nil {
		return err
	}
	return tx.GiveGame(g.ID, job.Owner, g.UID)
}
