package main

import (
	"maps"
	"slices"
)

// A tally counts how often each value came up, so that a median takes little
// memory however long a range is.
type tally map[int]int

func (t tally) count() (n int) {
	for _, times := range t {
		n += times
	}
	return n
}

// median returns the middle value, the lower of two, or 0 if there is none.
func (t tally) median() int {
	left := (t.count() + 1) / 2
	for _, value := range slices.Sorted(maps.Keys(t)) {
		if left -= t[value]; left <= 0 {
			return value
		}
	}
	return 0
}
