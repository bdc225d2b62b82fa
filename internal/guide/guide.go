// Package guide reads the guides to the games, which each language keeps as
// Markdown, into sections of prose, tables and diagrams.
package guide

import (
	"fmt"
	"slices"
	"sync"

	"arachnid/internal/engine"
	"arachnid/internal/locale"
)

// A Guide teaches one game in one language.
type Guide struct {
	Game     string
	Title    string
	Summary  string
	Sections []Section
}

// A Section is a heading and its content. Its ID is the same in every language.
type Section struct {
	ID, Title string
	Blocks    []Block
}

// A Block is prose, a table or diagrams. Only one field is set.
type Block struct {
	HTML     string     // prose, whose links start at the site's root
	Table    [][]string // the first row and the first column are headings
	Diagrams []Diagram  // consecutive ones, which can be laid out side by side
}

// Games returns the games that have a guide, in the chooser's order.
func Games() []string {
	var games []string
	for _, v := range engine.Variants() {
		if !slices.Contains(games, v.Game) {
			games = append(games, v.Game)
		}
	}
	return games
}

// Variants returns the variants that a game's guide covers.
func Variants(game string) []*engine.Variant {
	return slices.DeleteFunc(slices.Clone(engine.Variants()), func(v *engine.Variant) bool { return v.Game != game })
}

type key struct {
	locale *locale.Locale
	game   string
}

var loaded sync.Map // from key to *Guide

// Load returns the guide to one of Games, parsed once and then cached. Callers must not change it.
func Load(l *locale.Locale, game string) (*Guide, error) {
	if g, ok := loaded.Load(key{l, game}); ok {
		return g.(*Guide), nil
	}
	g, err := Parse(game, l.Guide)
	if err != nil {
		return nil, fmt.Errorf("%s/guides/%s.md: %w", l.Code(), game, err)
	}
	loaded.Store(key{l, game}, g)
	return g, nil
}
