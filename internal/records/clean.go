package records

import (
	"cmp"
	"slices"
	"time"

	"arachnid/internal/engine"
)

// MinPeriod is the fewest deals in a period of the clean win rate's trend.
const MinPeriod = 5

// A FirstTry is how a player's first game of a deal went.
type FirstTry struct {
	Deal  engine.Deal
	At    time.Time // its first move
	Clean bool
	Grade string // such as "easy" or "ungraded"; empty until Summary.SetGrades
}

// A CleanRate is the clean wins among some deals.
type CleanRate struct{ Won, Played int }

// A Period is some deals that were begun one after another.
type Period struct {
	CleanRate
	From, To time.Time
}

// firstTries returns one for each deal, from the earliest.
func firstTries(deals []deal) []FirstTry {
	tries := make([]FirstTry, len(deals))
	for i, d := range deals {
		tries[i] = FirstTry{Deal: d.first.Deal, At: d.first.StartedAt, Clean: d.clean}
	}
	slices.SortFunc(tries, func(a, b FirstTry) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Deal, b.Deal)) })
	return tries
}

func (r *CleanRate) add(try FirstTry) {
	if r.Played++; try.Clean {
		r.Won++
	}
}

func rateOf(tries []FirstTry) (r CleanRate) {
	for _, try := range tries {
		r.add(try)
	}
	return r
}

// CleanRate returns the clean wins among all the deals played.
func (s *Summary) CleanRate() CleanRate { return rateOf(s.FirstTries) }

// CleanTrend splits the deals into at most that many periods, whose lengths differ by at most one.
func (s *Summary) CleanTrend(most int) []Period {
	n := len(s.FirstTries)
	periods := make([]Period, min(most, n/MinPeriod))
	for i := range periods {
		tries := s.FirstTries[i*n/len(periods) : (i+1)*n/len(periods)]
		periods[i] = Period{rateOf(tries), tries[0].At, tries[len(tries)-1].At}
	}
	return periods
}

// SetGrades notes how hard each deal was.
func (s *Summary) SetGrades(grades map[engine.Deal]string) {
	for i, try := range s.FirstTries {
		s.FirstTries[i].Grade = cmp.Or(grades[try.Deal], "ungraded")
	}
}

// CleanRateAt returns the clean wins among the deals of one grade.
func (s *Summary) CleanRateAt(grade string) (r CleanRate) {
	for _, try := range s.FirstTries {
		if try.Grade == grade {
			r.add(try)
		}
	}
	return r
}
