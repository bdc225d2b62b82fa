package main

import (
	"fmt"
	"strings"
)

func isCourt(a art, rank, suit string) bool { return a[rank+suit] != nil }

// portraits defines the figures of the court cards, each before a niche. Both faces of a card share its portrait.
func portraits(a art) []string {
	var defined []string
	for _, rank := range strings.Split(ranks, "") {
		for _, suit := range strings.Split(suits, "") {
			if isCourt(a, rank, suit) {
				defined = append(defined, fmt.Sprintf(`<g id="p%s">%s%s</g>`, rank+suit, a["niche"], a[rank+suit]))
			}
		}
	}
	return defined
}
