package web

import (
	"math"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/time/rate"
)

// Limits are what one client may ask of the site. A zero field is no limit.
type Limits struct {
	FormBytes   int64
	ImportBytes int64
	Requests    Rate // from one address; static files and the health check are free
	NewPlayers  Rate // from one address
}

var (
	errTooFast        = &problem{status: http.StatusTooManyRequests, key: "too_fast"}
	errTooManyPlayers = &problem{status: http.StatusTooManyRequests, key: "too_many_players"}
)

// A limiter enforces the Limits that count by address.
type limiter struct {
	requests, newPlayers allowance
	warning              rate.Sometimes
}

func newLimiter(limits Limits) *limiter {
	return &limiter{
		requests:   allowance{Rate: limits.Requests},
		newPlayers: allowance{Rate: limits.NewPlayers},
		warning:    rate.Sometimes{Interval: time.Minute},
	}
}

// limitRequests refuses before anything is read, from the body or the database.
func (s *server) limitRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isFree(r) {
			if wait := s.limiter.requests.take(s.clientNetwork(r), s.Now()); wait > 0 {
				v := s.newVisit(w, r)
				s.fail(v, s.tooSoon(v, errTooFast, wait))
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// admitPlayer is the check before a visitor is first stored.
func (s *server) admitPlayer(v *visit) error {
	if wait := s.limiter.newPlayers.take(s.clientNetwork(v.r), s.Now()); wait > 0 {
		return s.tooSoon(v, errTooManyPlayers, wait)
	}
	return nil
}

// tooSoon sets Retry-After, and returns the problem with {seconds} filled in.
func (s *server) tooSoon(v *visit, p *problem, wait time.Duration) *problem {
	seconds := int(math.Ceil(wait.Seconds()))
	v.w.Header().Set("Retry-After", strconv.Itoa(seconds))
	s.limiter.warning.Do(func() {
		s.Log.Warn("an address reached a limit", "limit", p.key, "address", s.clientAddr(v.r))
	})
	return &problem{status: p.status, key: p.key, args: []any{"seconds", seconds}}
}

func formTooLarge(limit int64) *problem {
	return &problem{status: http.StatusRequestEntityTooLarge, key: "too_large", args: []any{"kb", int(limit >> 10)}}
}
