package web

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"arachnid/internal/engine"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

var errNowhere = errors.New("the card has nowhere to go")

// tap reads the press of a card's button. It returns the move that this makes,
// or else the cards that it picks up, or why it does neither.
func tap(v *visit, board templates.Board) (move string, o outcome) {
	group, ok := groupTagged(board.View, v.field("card"))
	if !ok {
		return "", outcome{refusal: engine.ErrMalformed}
	}
	if _, err := board.View.Lift(group.From, group.Count); err != nil {
		return "", outcome{refusal: err}
	}
	best, ok := board.Best(group)
	switch {
	case !ok:
		return "", outcome{refusal: errNowhere}
	case picks(v, board.View.Variant()):
		return "", outcome{picked: &group}
	}
	return best.String(), outcome{}
}

// picks reports whether a tap picks cards up. By default it does where any
// face-up card can move, since there a slip would carry off half a column.
func picks(v *visit, variant *engine.Variant) bool {
	if v.page.Prefs.TextView {
		return true
	}
	// Without script, one move at a time can be asked for in the other style.
	style := cmp.Or(v.r.FormValue("tap"), v.page.Prefs.Tap)
	return style == prefs.TapPick || style != prefs.TapSend && variant.Lift == engine.AnyOrder
}

// pickedIn returns the cards that an address puts in the player's hand, if they can be lifted.
func pickedIn(view *engine.View, tag string) *templates.Group {
	group, ok := groupTagged(view, tag)
	if !ok {
		return nil
	}
	if _, err := view.Lift(group.From, group.Count); err != nil {
		return nil
	}
	return &group
}

// groupTagged returns the card with that tag, and those on it.
func groupTagged(view *engine.View, text string) (templates.Group, bool) {
	tag, err := strconv.ParseUint(text, 10, 8)
	if err != nil {
		return templates.Group{}, false
	}
	for _, place := range templates.Places(view.Variant()) {
		_, tags := templates.PileAt(view, place)
		if i := slices.Index(tags, engine.Tag(tag)); i >= 0 {
			return templates.Group{From: place, Count: len(tags) - i}, true
		}
	}
	return templates.Group{}, false
}
