package web

import (
	"arachnid/internal/locale"
	"arachnid/internal/recent"
)

// Matching a header is slow beside the rest of a move, and browsers send few different ones.
var languages = recent.NewMap[[2]string, *locale.Locale](256)

const longestKeptHeader = 256

// languageFor is locale.Choose, remembered.
func languageFor(chosen, acceptLanguage string) *locale.Locale {
	key := [2]string{chosen, acceptLanguage}
	l, ok := languages.Get(key)
	if !ok {
		if l = locale.Choose(chosen, acceptLanguage); len(acceptLanguage) <= longestKeptHeader {
			languages.Put(key, l)
		}
	}
	return l
}
