package web

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// A guessLimit bounds the wrong guesses at a secret: from each address, and from all together.
type guessLimit struct{ fromOne, fromAll allowance }

func newGuessLimit(fromOne, fromAll Rate) *guessLimit {
	return &guessLimit{fromOne: allowance{Rate: fromOne}, fromAll: allowance{Rate: fromAll}}
}

// try runs a guess, unless there is a wait. Only a wrong one uses up a turn.
func (l *guessLimit) try(addr netip.Addr, now time.Time, guess func() bool) (right bool, wait time.Duration) {
	giveBack := func(turn *rate.Reservation) {
		if turn != nil {
			turn.CancelAt(now)
		}
	}
	own, wait := l.fromOne.reserve(addr, now)
	if wait > 0 {
		return false, wait
	}
	shared, wait := l.fromAll.reserve(netip.Addr{}, now)
	if wait > 0 {
		giveBack(own)
		return false, wait
	}
	if right = guess(); right {
		giveBack(own)
		giveBack(shared)
	}
	return right, 0
}
