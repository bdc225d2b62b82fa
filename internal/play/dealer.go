package play

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"

	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/prefs"
	"arachnid/internal/store"
)

// Each source of deals has its own numbers, so New deal can never give a daily
// one. The built-in list lies below them all.
const (
	firstTopUp    = deals.LastStarter + 1
	firstUnproven = 10_000_000
	firstDaily    = 1_000_000_000
	pastDaily     = 2_000_000_000
)

// nextDeal picks a deal that the player has not had, as the settings ask, and
// reports whether it had to settle for less. The pick depends only on the
// session, the deals had and those proven by that moment. It never searches.
func (s *Service) nextDeal(ctx context.Context, v Visitor, p *player, variant *engine.Variant, provenBy store.Moment, leaving engine.Deal) (deal engine.Deal, usedUp bool, err error) {
	had := map[engine.Deal]bool{}
	if p.latest != nil {
		if had, err = s.store.DealsOf(ctx, p.id, variant.ID); err != nil {
			return "", false, err
		}
	}
	if leaving != "" {
		had[leaving] = true
	}
	draw := func(n int) uint64 {
		sum := sha256.Sum256([]byte(v.Session + " " + variant.ID + " " + strconv.Itoa(n)))
		return binary.BigEndian.Uint64(sum[:])
	}

	if p.prefs.Deals != prefs.AnyDeal {
		fresh, err := s.freshDeals(ctx, variant, provenBy, had)
		if err != nil {
			return "", false, err
		}
		// The default setting names no grade, and so gives Ungraded, which stands for any.
		wanted, _ := deals.ParseGrade(p.prefs.Deals)
		if wanted == deals.Ungraded && len(had) == 0 {
			wanted = deals.Easy // for a first try at a variant
		}
		nearest, distance := nearestGrade(fresh, wanted)
		if distance > 0 || len(nearest) < fewLeft {
			s.noteShortage(shortage{variant: variant, grade: wanted, player: p.id})
		}
		if len(nearest) > 0 {
			return nearest[draw(len(had))%uint64(len(nearest))], distance > 0, nil
		}
		usedUp = true
	}
	for n := len(had); deal == "" || had[deal]; n++ {
		deal = engine.DealOf(firstUnproven + draw(n)%(firstDaily-firstUnproven))
	}
	return deal, usedUp, nil
}

// freshDeals returns the deals proven by a moment that a player has not had.
func (s *Service) freshDeals(ctx context.Context, variant *engine.Variant, provenBy store.Moment, had map[engine.Deal]bool) ([]deals.Proven, error) {
	fresh := slices.Clone(deals.Starter(variant))
	if provenBy > 0 {
		added, err := s.store.ProvenDeals(ctx, variant.ID)
		if err != nil {
			return nil, err
		}
		for _, d := range added {
			if d.AddedAt <= provenBy {
				fresh = append(fresh, deals.Proven{Deal: d.Deal, Grade: deals.Grade(d.Grade)})
			}
		}
	}
	return slices.DeleteFunc(fresh, func(d deals.Proven) bool { return had[d.Deal] }), nil
}

// nearestGrade returns the deals closest to the wanted grade, and how far off they are.
func nearestGrade(proven []deals.Proven, wanted deals.Grade) (nearest []engine.Deal, distance int) {
	for distance = range int(deals.Hard) {
		for _, d := range proven {
			if off := int(d.Grade) - int(wanted); wanted == deals.Ungraded || max(off, -off) == distance {
				nearest = append(nearest, d.Deal)
			}
		}
		if len(nearest) > 0 {
			break
		}
	}
	return nearest, distance
}

// proof returns what is known of a deal.
func (s *Service) proof(ctx context.Context, variant *engine.Variant, deal engine.Deal) (Proof, error) {
	number, _ := strconv.ParseUint(string(deal), 10, 64)
	switch {
	case number < firstTopUp:
		for _, d := range deals.Starter(variant) {
			if d.Deal == deal {
				return Proof{Winnable: true, Grade: d.Grade.String()}, nil
			}
		}
	case number < firstUnproven:
		grade, err := s.store.ProvenGrade(ctx, variant.ID, deal)
		if !errors.Is(err, store.ErrNotFound) {
			return Proof{Winnable: true, Grade: deals.Grade(grade).String()}, err
		}
	case number >= firstDaily && number < pastDaily:
		daily, err := s.store.DailyOfDeal(ctx, variant.ID, deal)
		if !errors.Is(err, store.ErrNotFound) {
			return Proof{Winnable: true, Grade: deals.Grade(daily.Grade).String(), Daily: daily.Day}, err
		}
	}
	return Proof{}, nil
}
