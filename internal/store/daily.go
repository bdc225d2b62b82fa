package store

import (
	"context"
	"time"

	"arachnid/internal/engine"
)

// A Daily is one variant's deal of one day.
type Daily struct {
	Day   time.Time // midnight UTC of that date
	Deal  engine.Deal
	Grade uint8
}

// A DailyResult is a daily deal with what one player has made of it.
type DailyResult struct {
	Daily
	Tried, Won, WonCoached bool
}

func scanDaily(s scanner, more ...any) (d Daily, err error) {
	var day string
	if err := s.Scan(append([]any{&day, &d.Deal, &d.Grade}, more...)...); err != nil {
		return d, err
	}
	d.Day, err = time.Parse(time.DateOnly, day)
	return d, err
}

// DailyOfDay returns a day's deal, or ErrNotFound.
func (r Reader) DailyOfDay(ctx context.Context, variant string, day time.Time) (Daily, error) {
	return scanDaily(r.queryRow(ctx, `SELECT day, deal, grade FROM daily_deals WHERE variant = ? AND day = ?`,
		variant, day.Format(time.DateOnly)))
}

// DailyOfDeal returns the day that has this deal, or ErrNotFound.
func (r Reader) DailyOfDeal(ctx context.Context, variant string, deal engine.Deal) (Daily, error) {
	return scanDaily(r.queryRow(ctx, `SELECT day, deal, grade FROM daily_deals WHERE variant = ? AND deal = ?`, variant, deal))
}

// DailyResults returns a variant's daily deals up to a day, in order, with a player's results.
func (r Reader) DailyResults(ctx context.Context, player int64, variant string, until time.Time) ([]DailyResult, error) {
	return collect(ctx, r, func(s scanner) (d DailyResult, err error) {
		d.Daily, err = scanDaily(s, &d.Tried, &d.Won, &d.WonCoached)
		return d, err
	}, `SELECT d.day, d.deal, d.grade, coalesce(max(g.started_at > 0), 0),
			coalesce(max(g.won_at > 0 AND NOT g.coached), 0), coalesce(max(g.won_at > 0 AND g.coached), 0)
		FROM daily_deals d LEFT JOIN games g ON g.player_id = ? AND g.variant = d.variant AND g.deal = d.deal
		WHERE d.variant = ? AND d.day <= ? GROUP BY d.day ORDER BY d.day`, player, variant, until.Format(time.DateOnly))
}

// AddDaily stores a day's deal, unless the day has one or the deal has a day.
func (tx *Tx) AddDaily(variant string, d Daily) error {
	_, err := tx.exec(`INSERT OR IGNORE INTO daily_deals (variant, day, deal, grade) VALUES (?, ?, ?, ?)`,
		variant, d.Day.Format(time.DateOnly), d.Deal, d.Grade)
	return err
}
