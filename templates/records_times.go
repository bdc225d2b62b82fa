package templates

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"arachnid/internal/locale"
	"arachnid/internal/records"
)

const (
	mostDots       = 120 // beyond this a dot stands for several wins
	mostBestsTold  = 20
	mostGridSpaces = 4
	// The scale ends at this many times the median, so that one game that took
	// all evening does not flatten the rest.
	scaleInMedians = 3
)

// A timesChart lays out winning times. Its coordinates are shares of the plot,
// so the picture fits any width while its words keep their size.
type timesChart struct {
	trend   []records.TrendPoint
	step    time.Duration // between grid lines
	spaces  int           // between grid lines
	clipped bool          // a dot lies above the scale
}

func newTimesChart(s *records.Summary) timesChart {
	c := timesChart{trend: s.Trend(mostDots)}
	var slowest time.Duration
	for _, stretch := range c.trend {
		slowest = max(slowest, stretch.Time)
	}
	reach := min(slowest, scaleInMedians*s.MedianTime)
	c.step = roundStep(reach / mostGridSpaces)
	c.spaces = int(reach/c.step) + 1
	c.clipped = slowest > c.step*time.Duration(c.spaces)
	return c
}

// roundStep returns the first round length of time that is longer than least.
func roundStep(least time.Duration) time.Duration {
	for _, unit := range []time.Duration{time.Second, time.Minute} {
		for _, n := range []time.Duration{1, 2, 5, 10, 15, 30} {
			if n*unit > least {
				return n * unit
			}
		}
	}
	return least.Truncate(time.Hour) + time.Hour
}

// x leaves room at each end, so that the last best has a line to show too.
func (c timesChart) x(i int) float64 { return 0.02 + 0.95*float64(i)/float64(max(len(c.trend)-1, 1)) }

func (c timesChart) y(d time.Duration) float64 {
	return max(1-float64(d)/float64(c.step)/float64(c.spaces), 0)
}

// gridTime returns the time of a grid line, counted from the bottom.
func (c timesChart) gridTime(line int) time.Duration { return c.step * time.Duration(line) }

func (c timesChart) gridLabel(line int) string {
	if c.clipped && line == c.spaces {
		return locale.Clock(c.gridTime(line)) + "+"
	}
	return locale.Clock(c.gridTime(line))
}

// bestLine is the path of the best time stepping down, in a box of 1000 by 1000.
func (c timesChart) bestLine() string {
	var path strings.Builder
	for i, stretch := range c.trend {
		switch x, y := 1000*c.x(i), 1000*c.y(stretch.Best.Time); {
		case i == 0:
			fmt.Fprintf(&path, "M%.0f %.0f", x, y)
		case stretch.NewBest:
			fmt.Fprintf(&path, "H%.0fV%.0f", x, y)
		}
	}
	return path.String() + "H1000"
}

// bestArea is bestLine closed along the foot of the plot.
func (c timesChart) bestArea() string {
	return fmt.Sprintf("%sV1000H%.0fZ", c.bestLine(), 1000*c.x(0))
}

func (c timesChart) winsPerDot() int { return len(c.trend[0].Wins) }

// percent writes a share as an SVG length.
func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) + "%" }
