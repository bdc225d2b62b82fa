package main

import (
	"fmt"
	"slices"
	"strings"
)

const courtRanks = "JQK"

// facingRight are the courts that face right. All are drawn facing left, so that they share hands and profiles.
var facingRight = []string{"KC", "KD", "QH", "QD", "JH", "JC"}

func isCourt(rank string) bool { return strings.Contains(courtRanks, rank) }

// portraits defines the figures of the court cards, each before a niche. Both faces of a card share its portrait.
func portraits(a art) []string {
	var defined []string
	for rank := range strings.SplitSeq(courtRanks, "") {
		for suit := range strings.SplitSeq(suits, "") {
			transform := "translate(50)"
			if slices.Contains(facingRight, rank+suit) {
				transform += "scale(-1 1)"
			}
			defined = append(defined, fmt.Sprintf(`<g id="p%s" transform=%q>%s%s</g>`, rank+suit, transform, a["niche"], a[rank+suit]))
		}
	}
	return defined
}
