package web

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
	"arachnid/templates"
)

var errNoDay = &problem{status: http.StatusNotFound, key: "no_day"}

func (s *server) dailyRoutes(r chi.Router) {
	r.Get("/daily", s.handle(s.dailyShow))
	r.Get("/daily/{variant}", s.handle(s.dailyShow))
	r.Post("/daily/{variant}/{day}", s.handle(s.dailyOpen))
}

func (s *server) dailyShow(v *visit) error {
	variant, err := s.play.LastVariant(v.ctx(), v.Visitor)
	if id := v.param("variant"); id != "" {
		variant, err = variantNamed(id)
	}
	if err != nil {
		return err
	}
	calendar, err := s.play.Calendar(v.ctx(), v.Visitor, variant)
	if err != nil {
		return err
	}

	first, last := firstOfMonth(calendar.First), firstOfMonth(calendar.Today)
	month := last
	if text := v.query("month"); text != "" {
		if month, err = time.Parse(templates.MonthFormat, text); err != nil || month.Before(first) || month.After(last) {
			return errNoDay
		}
	}
	v.page.Title = v.page.T("daily.title_of", "game", v.page.VariantName(variant))
	v.page.Description, v.page.Public = v.page.T("daily.lead"), true
	return v.render(http.StatusOK, templates.DailyPage(v.page, templates.Daily{
		Variant: variant, Today: dailyDay(calendar, calendar.Today),
		Month: month, Earlier: month.After(first), Later: month.Before(last), Weeks: dailyWeeks(calendar, month),
		Won: calendar.Won, Streak: calendar.Streak, Longest: calendar.Longest,
	}))
}

func firstOfMonth(day time.Time) time.Time { return day.AddDate(0, 0, 1-day.Day()) }

func dailyWeeks(calendar play.Calendar, month time.Time) [][]templates.DailyDay {
	days := make([]templates.DailyDay, (month.Weekday()+6)%7)
	for date := month; date.Month() == month.Month(); date = date.AddDate(0, 0, 1) {
		days = append(days, dailyDay(calendar, date))
	}
	for len(days)%7 != 0 {
		days = append(days, templates.DailyDay{})
	}
	return slices.Collect(slices.Chunk(days, 7))
}

func dailyDay(calendar play.Calendar, date time.Time) templates.DailyDay {
	day := calendar.Days[date]
	view := templates.DailyDay{Date: date, Deal: day.Deal, Grade: day.Grade, State: "open"}
	switch {
	case !calendar.Playable(date):
		view.State = "closed"
	case day.Won:
		view.State = "won"
	case day.WonCoached:
		view.State = "coached"
	case day.Tried:
		view.State = "tried"
	}
	return view
}

func (s *server) dailyOpen(v *visit) error {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return err
	}
	day, err := time.Parse(time.DateOnly, v.param("day"))
	if err != nil {
		return errNoDay
	}
	deal, err := s.play.DailyDeal(v.ctx(), variant, day)
	if errors.Is(err, play.ErrNoSuchDay) {
		return errNoDay
	}
	if err != nil {
		return err
	}
	return v.redirect(templates.DealPath(variant, deal))
}
