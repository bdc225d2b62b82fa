package locale

import (
	"fmt"
	"strconv"
	"time"
)

// Number writes a whole number with the language's grouping.
func (l *Locale) Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + l.T("format.thousands") + digits[i:]
	}
	return digits
}

// Percent writes part as a whole percentage of total. It never rounds up to 100% or down to 0%.
func (l *Locale) Percent(part, total int) string {
	share := 0
	switch {
	case part >= total && total > 0:
		share = 100
	case part > 0:
		share = min(max((200*part+total)/(2*total), 1), 99)
	}
	return l.T("format.percent", "n", share)
}

// Date writes a day, such as "25 December 2026", in t's own time zone.
func (l *Locale) Date(t time.Time) string {
	return l.T("format.date", "day", t.Day(), "month", l.MonthInDate(t.Month()), "year", strconv.Itoa(t.Year()))
}

// Month returns a month's name as it stands alone.
func (l *Locale) Month(m time.Month) string { return l.T("month." + strconv.Itoa(int(m))) }

// MonthInDate returns a month's name in the form that follows a day's number.
func (l *Locale) MonthInDate(m time.Month) string { return l.T("month_of." + strconv.Itoa(int(m))) }

// Weekday returns a weekday's short name.
func (l *Locale) Weekday(d time.Weekday) string { return l.T("weekday." + strconv.Itoa(int(d))) }

// Clock writes a playing time as "4:07" or "1:04:07".
func Clock(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
