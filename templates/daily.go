package templates

import (
	"strings"
	"time"

	"arachnid/internal/engine"
)

// A Daily is the page of one variant's daily deals, open at one month.
type Daily struct {
	Leaderboard bool // link to it

	Variant              *engine.Variant
	Today                DailyDay
	Midnight             time.Time     // when today ends, in the site's zone
	Left                 time.Duration // until then
	Month                time.Time
	Earlier, Later       bool         // whether the months beside it have days to play
	Weeks                [][]DailyDay // from Monday; the days of other months are zero
	Won, Streak, Longest int
}

// A DailyDay is one square of the calendar.
type DailyDay struct {
	Date     time.Time
	Deal     engine.Deal // empty if the server has not stored it yet
	Grade    string
	GameID   string // the player's best game of it, if any
	Retrying bool   // a game without the coach is under way
	State    string // "closed", "open", "tried", "coached" or "won"
}

// MonthFormat is how a month is written in an address.
const MonthFormat = "2006-01"

// DailyPath returns the path of a variant's calendar.
func DailyPath(v *engine.Variant) string { return "/daily/" + v.ID }

func (d Daily) monthPath(offset int) string {
	return DailyPath(d.Variant) + "?month=" + d.Month.AddDate(0, offset, 0).Format(MonthFormat)
}

// refreshPath returns the path that brings the page up to date. The latest month moves on with the day.
func (d Daily) refreshPath() string {
	if !d.Later {
		return DailyPath(d.Variant)
	}
	return d.monthPath(0)
}

func (d Daily) nextDeal(p Page) string {
	minutes := int((d.Left + time.Minute - 1) / time.Minute)
	return p.T("daily.next", "hours", minutes/60, "minutes", minutes%60, "zone", zoneName(d.Midnight))
}

// zoneName names a time's zone by its offset, such as "UTC+5:30".
func zoneName(t time.Time) string {
	offset := strings.NewReplacer("+00:00", "", ":00", "", "+0", "+", "-0", "−", "-", "−").Replace(t.Format("-07:00"))
	return "UTC" + offset
}

func (d Daily) dayPath(day DailyDay) string {
	return DailyPath(d.Variant) + "/" + day.Date.Format(time.DateOnly)
}

func (d DailyDay) label(p Page) string {
	return p.T("daily.day", "date", p.Date(d.Date), "state", p.T("daily.state."+d.State))
}

var mondayFirst = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}
