package web

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"arachnid/internal/locale"
)

// Matching a header is slow compared with the rest of a move, and browsers send few different ones.
var languages, _ = lru.New[[2]string, *locale.Locale](256)

const longestKeptHeader = 256

// languageFor is locale.Choose with a cache.
func languageFor(chosen, acceptLanguage string) *locale.Locale {
	key := [2]string{chosen, acceptLanguage}
	l, ok := languages.Get(key)
	if !ok {
		if l = locale.Choose(chosen, acceptLanguage); len(acceptLanguage) <= longestKeptHeader {
			languages.Add(key, l)
		}
	}
	return l
}
