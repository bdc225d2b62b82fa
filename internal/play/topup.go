package play

import (
	"context"
	"math/rand/v2"

	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/store"
)

const (
	fewLeft       = 30 // a player with fewer fresh deals than this starts a top-up,
	enoughLeft    = 60 // which rests when the player has this many
	shortagesKept = 32
	// A top-up gives up after this many deals, so that a rare grade cannot hold a core for good.
	triesPerTopUp = 5000
)

// A shortage is a player running out of proven deals.
type shortage struct {
	variant *engine.Variant
	grade   deals.Grade // Ungraded for any
	player  int64
}

// noteShortage never waits. One that is dropped comes up again at the player's next deal.
func (s *Service) noteShortage(short shortage) {
	if short.player == 0 {
		return
	}
	select {
	case s.wanted <- short:
	default:
	}
}

// topUp proves more deals whenever a player runs short, and otherwise sleeps.
func (s *Service) topUp() {
	for {
		select {
		case <-s.life.Done():
			return
		case short := <-s.wanted:
			if err := s.relieve(short); err != nil && s.life.Err() == nil {
				s.Log.Warn("could not add proven deals", "variant", short.variant.ID, "error", err)
			}
		}
	}
}

func (s *Service) relieve(short shortage) error {
	had, err := s.store.DealsOf(s.life, short.player, short.variant.ID)
	if err != nil {
		return err
	}
	fresh, err := s.freshDeals(s.life, short.variant, store.Ever, had)
	if err != nil {
		return err
	}
	missing := enoughLeft
	if nearest, distance := nearestGrade(fresh, short.grade); distance == 0 {
		missing -= len(nearest)
	}
	for tries := 0; missing > 0 && tries < triesPerTopUp && s.life.Err() == nil; tries++ {
		proven, ok := s.prove(s.life, short.variant, engine.DealOf(firstTopUp+rand.Uint64N(firstUnproven-firstTopUp)))
		if !ok {
			continue
		}
		row := store.ProvenDeal{Deal: proven.Deal, Grade: uint8(proven.Grade), AddedAt: s.now()}
		if err := s.store.Write(func(tx *store.Tx) error { return tx.AddProvenDeal(short.variant.ID, row) }); err != nil {
			return err
		}
		if short.grade == deals.Ungraded || proven.Grade == short.grade {
			missing--
		}
	}
	return nil
}

// prove tries one deal on one of the solver's cores, taking turns with the players' searches.
func (s *Service) prove(ctx context.Context, variant *engine.Variant, deal engine.Deal) (proven deals.Proven, ok bool) {
	defer s.survive()
	s.coach.Run(ctx, func() { proven, ok = deals.Prove(ctx, variant, deal) })
	return proven, ok
}
