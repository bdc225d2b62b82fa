package templates

import (
	"time"

	"arachnid/internal/engine"
)

// A Daily is the page of one variant's daily deals, open at one month.
type Daily struct {
	Variant              *engine.Variant
	Today                DailyDay
	Month                time.Time
	Earlier, Later       bool         // whether the months beside it have days to play
	Weeks                [][]DailyDay // from Monday; the days of other months are zero
	Won, Streak, Longest int
}

// A DailyDay is one square of the calendar.
type DailyDay struct {
	Date   time.Time
	Deal   engine.Deal // empty if the server has not stored it yet
	Grade  string
	GameID string // the player's best game of it, if any
	State  string // "closed", "open", "tried", "coached" or "won"
}

// MonthFormat is how a month is written in an address.
const MonthFormat = "2006-01"

// DailyPath returns the path of a variant's calendar.
func DailyPath(v *engine.Variant) string { return "/daily/" + v.ID }

func (d Daily) monthPath(offset int) string {
	return DailyPath(d.Variant) + "?month=" + d.Month.AddDate(0, offset, 0).Format(MonthFormat)
}

func (d Daily) dayPath(day DailyDay) string {
	return DailyPath(d.Variant) + "/" + day.Date.Format(time.DateOnly)
}

func (d DailyDay) label(p Page) string {
	return p.T("daily.day", "date", p.Date(d.Date), "state", p.T("daily.state."+d.State))
}

var mondayFirst = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}
