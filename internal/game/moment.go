package game

import (
	"math"
	"time"
)

// A Moment is a point in time: Unix milliseconds, or 0 for "not yet".
type Moment int64

// MomentOf returns the moment of a time.
func MomentOf(t time.Time) Moment { return Moment(t.UnixMilli()) }

// Time returns the moment as a time; 0 gives the zero time.
func (m Moment) Time() time.Time {
	if m == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(m))
}

// Ever is later than every moment.
const Ever = Moment(math.MaxInt64)
