package game

import (
	"sync/atomic"

	"arachnid/internal/engine"
)

// hintSlots is a semaphore for the whole process, since its cores are what is shared.
var hintSlots atomic.Pointer[chan struct{}]

// LimitHints lets at most n of Hint's searches run at once. The others wait, and
// hold up only their own players. There is no limit until it is called.
func LimitHints(n int) { hintSlots.Store(new(make(chan struct{}, n))) }

// withHintSlot runs a search while it holds one of hintSlots.
func withHintSlot[T any](search func(*engine.View) T, v *engine.View) T {
	if slots := hintSlots.Load(); slots != nil {
		*slots <- struct{}{}
		defer func() { <-*slots }()
	}
	return search(v)
}
