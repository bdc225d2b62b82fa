package dealer

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"

	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/game"
	"arachnid/internal/prefs"
)

// A Request asks for a player's next deal. The same request gets the same deal until the player has had it.
type Request struct {
	Seed     string // differs from browser to browser
	Player   int64
	Variant  *engine.Variant
	Setting  string      // prefs.Prefs.Deals
	ProvenBy game.Moment // deals that this server proved later are left out
	Leaving  engine.Deal // counts as had, though it may not be stored yet
}

// Next picks a deal that the player has not had, and reports whether none was
// left of what the setting asks for. It never searches.
func (d *Dealer) Next(ctx context.Context, r Request) (deal engine.Deal, usedUp bool, err error) {
	had := map[engine.Deal]bool{}
	if r.Player != 0 {
		if had, err = d.store.DealsOf(ctx, r.Player, r.Variant.ID); err != nil {
			return "", false, err
		}
	}
	if r.Leaving != "" {
		had[r.Leaving] = true
	}

	if r.Setting != prefs.AnyDeal {
		fresh, err := d.freshDeals(ctx, r.Variant, r.ProvenBy, had)
		if err != nil {
			return "", false, err
		}
		// The default setting names no grade, and so gives Ungraded, which stands for any.
		wanted, _ := deals.ParseGrade(r.Setting)
		if wanted == deals.Ungraded && len(had) == 0 {
			wanted = deals.Easy // for a first try at a variant
		}
		nearest, distance := nearestGrade(fresh, wanted)
		if distance > 0 || len(nearest) < fewLeft {
			d.reportShortage(shortage{variant: r.Variant, grade: wanted, player: r.Player})
		}
		if len(nearest) > 0 {
			return nearest[r.random(len(had))%uint64(len(nearest))], distance > 0, nil
		}
		usedUp = true
	}
	for n := len(had); deal == "" || had[deal]; n++ {
		deal = engine.DealOf(firstUnproven + r.random(n)%(firstDaily-firstUnproven))
	}
	return deal, usedUp, nil
}

// random returns the nth number of the sequence that the seed and the variant give.
func (r Request) random(n int) uint64 {
	sum := sha256.Sum256([]byte(r.Seed + " " + r.Variant.ID + " " + strconv.Itoa(n)))
	return binary.BigEndian.Uint64(sum[:])
}

// freshDeals returns the deals proven by a moment that a player has not had.
func (d *Dealer) freshDeals(ctx context.Context, variant *engine.Variant, provenBy game.Moment, had map[engine.Deal]bool) ([]deals.Proven, error) {
	fresh := slices.Clone(deals.Starter(variant))
	if provenBy > 0 {
		added, err := d.store.ProvenDeals(ctx, variant.ID)
		if err != nil {
			return nil, err
		}
		for _, row := range added {
			if row.AddedAt <= provenBy {
				fresh = append(fresh, deals.Proven{Deal: row.Deal, Grade: deals.Grade(row.Grade)})
			}
		}
	}
	return slices.DeleteFunc(fresh, func(p deals.Proven) bool { return had[p.Deal] }), nil
}

// nearestGrade returns the deals closest to the wanted grade, and how far off they are.
func nearestGrade(proven []deals.Proven, wanted deals.Grade) (nearest []engine.Deal, distance int) {
	for distance = range int(deals.Hard) {
		for _, p := range proven {
			if off := int(p.Grade) - int(wanted); wanted == deals.Ungraded || max(off, -off) == distance {
				nearest = append(nearest, p.Deal)
			}
		}
		if len(nearest) > 0 {
			break
		}
	}
	return nearest, distance
}
