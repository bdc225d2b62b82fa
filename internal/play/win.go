package play

import (
	"context"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

func (s *Service) bests(ctx context.Context, p *player, variant *engine.Variant) (Bests, error) {
	if best, ok := p.bests[variant]; ok || p.latest == nil {
		return best, nil
	}
	best, err := s.bestsBefore(ctx, p.id, variant.ID, store.Ever)
	if err == nil {
		if p.bests == nil {
			p.bests = map[*engine.Variant]Bests{}
		}
		p.bests[variant] = best
	}
	return best, err
}

func (s *Service) bestsBefore(ctx context.Context, player int64, variant string, before store.Moment) (Bests, error) {
	ms, moves, err := s.store.Bests(ctx, player, variant, before)
	return Bests{Time: time.Duration(ms) * time.Millisecond, Moves: moves}, err
}

func (s *Service) win(ctx context.Context, g *game) (w *Win, err error) {
	row := &g.row
	outcome := s.outcome(g.line.Variant(), g.row)
	w = &Win{Coached: row.Coached, Clean: outcome.Clean()}
	if w.OfferKey, err = s.store.OnlyWinWithoutKey(ctx, row); err != nil {
		return nil, err
	}
	if w.Before, err = s.bestsBefore(ctx, row.Player, row.Variant, row.WonAt); err != nil || row.Coached {
		return w, err
	}
	w.FewestMoves = w.Before.Moves == 0 || row.Cursor < w.Before.Moves
	if row.ElapsedMS == 0 {
		// It was imported without a time.
		return w, nil
	}
	w.BestTime = w.Before.Time == 0 || row.ElapsedMS < w.Before.Time.Milliseconds()
	w.Rank, w.Of, err = s.store.Rank(ctx, row)
	return w, err
}
