package history

import (
	"context"
	"time"

	"arachnid/internal/dealer"
	"arachnid/internal/deals"
	"arachnid/internal/engine"
	"arachnid/internal/player"
	"arachnid/internal/store"
)

// A Day is one date's daily deal, and what a player has made of it.
type Day struct {
	Deal                   engine.Deal
	Grade                  string
	Tried, Won, WonCoached bool
}

// A Calendar is a player's daily deals of one variant. Its dates are midnight UTC.
type Calendar struct {
	First, Today    time.Time         // the earliest and latest day that can be played
	Days            map[time.Time]Day // those that are stored
	Won             int               // days won without the coach
	Streak, Longest int               // such days in a row; a streak is not broken by today until today is over
}

// Playable reports whether a date has a deal, or can be given one.
func (c Calendar) Playable(day time.Time) bool {
	_, stored := c.Days[day]
	return stored || dealer.CanProve(day, c.Today)
}

// Calendar returns the visitor's daily deals of a variant, up to today.
func (s *Service) Calendar(ctx context.Context, v player.Visitor, variant *engine.Variant, today time.Time) (Calendar, error) {
	c := Calendar{First: today.AddDate(0, 0, -dealer.DailyDaysBack), Today: today, Days: map[time.Time]Day{}}
	results, err := read(ctx, s, v, func(db store.Reader) ([]store.DailyResult, error) {
		return db.DailyResults(ctx, v.Player, variant.ID, today)
	})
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
