package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/store"
)

// A day that the server never stored can be asked for this long afterwards.
const dailyReach = 366

// ErrNoSuchDay is the error for a day to come, or one too long ago to have a deal.
var ErrNoSuchDay = errors.New("that day has no daily deal")

// A Day is one date's daily deal, and what a player has made of it.
type Day struct {
	Deal                   engine.Deal
	Grade                  string
	Tried, Won, WonCoached bool
}

// A Calendar is a player's daily deals of one variant. Its dates are midnight
// UTC, where every day is 24 hours long.
type Calendar struct {
	First, Today    time.Time         // the earliest and latest day that can be played
	Days            map[time.Time]Day // those that are stored
	Won             int               // days won without the coach
	Streak, Longest int               // such days in a row; today, while it lasts, breaks none
}

// Playable reports whether a date has a deal, or can be given one.
func (c Calendar) Playable(day time.Time) bool {
	_, stored := c.Days[day]
	return stored || withinReach(day, c.Today)
}

func withinReach(day, today time.Time) bool {
	return !day.After(today) && !day.Before(today.AddDate(0, 0, -dailyReach))
}

// today returns the date in the site's time zone, as midnight UTC.
func (s *Service) today() time.Time {
	year, month, day := s.Now().In(s.Zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// LastVariant returns the variant that the visitor played last, or a newcomer's.
func (s *Service) LastVariant(ctx context.Context, v Visitor) (variant *engine.Variant, err error) {
	err = s.withPlayer(ctx, v.Player, func(p *player) error {
		variant = p.lastVariant()
		return nil
	})
	return variant, err
}

// Calendar returns the visitor's daily deals of a variant.
func (s *Service) Calendar(ctx context.Context, v Visitor, variant *engine.Variant) (Calendar, error) {
	today := s.today()
	c := Calendar{First: today.AddDate(0, 0, -dailyReach), Today: today, Days: map[time.Time]Day{}}
	results, err := s.store.DailyResults(ctx, v.Player, variant.ID, today)
	run := 0
	for _, r := range results {
		c.Days[r.Day] = Day{Deal: r.Deal, Grade: deals.Grade(r.Grade).String(), Tried: r.Tried, Won: r.Won, WonCoached: r.WonCoached}
		if r.Day.Before(c.First) {
			c.First = r.Day
		}
		if !r.Won {
			continue
		}
		if !c.Days[r.Day.AddDate(0, 0, -1)].Won {
			run = 0
		}
		run++
		c.Won, c.Longest = c.Won+1, max(c.Longest, run)
		if !r.Day.Before(today.AddDate(0, 0, -1)) {
			c.Streak = run
		}
	}
	return c, err
}

// DailyDeal returns the deal of a date, given as midnight UTC. If the server did
// not run then, it proves one first.
func (s *Service) DailyDeal(ctx context.Context, variant *engine.Variant, day time.Time) (engine.Deal, error) {
	today := s.today()
	if day.After(today) {
		return "", ErrNoSuchDay
	}
	return s.dailyDeal(ctx, variant, day, withinReach(day, today))
}

func (s *Service) dailyDeal(ctx context.Context, variant *engine.Variant, day time.Time, mayAdd bool) (engine.Deal, error) {
	for ctx.Err() == nil {
		// Reading again after each write makes the first of two rival writers the one that counts.
		daily, err := s.store.DailyOfDay(ctx, variant.ID, day)
		if !errors.Is(err, store.ErrNotFound) {
			return daily.Deal, err
		}
		if !mayAdd {
			return "", ErrNoSuchDay
		}
		proven, ok := s.prove(ctx, variant, engine.DealOf(firstDaily+rand.Uint64N(pastDaily-firstDaily)))
		if !ok {
			continue
		}
		daily = store.Daily{Day: day, Deal: proven.Deal, Grade: uint8(proven.Grade)}
		if err := s.write(func(tx *store.Tx) error { return tx.AddDaily(variant.ID, daily) }); err != nil {
			return "", err
		}
	}
	return "", ctx.Err()
}

// storeDailyAhead stores the coming days' deals.
func (s *Service) storeDailyAhead(ctx context.Context) error {
	for ahead := range s.DailyAhead {
		for _, variant := range engine.Variants() {
			if _, err := s.dailyDeal(ctx, variant, s.today().AddDate(0, 0, ahead), true); err != nil {
				return err
			}
		}
	}
	return nil
}
