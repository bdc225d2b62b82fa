// Package locale holds every word that a player reads. A language is a folder
// of TOML files, which together are its catalogue.
package locale

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"golang.org/x/text/language"
)

//go:embed */*.toml
var catalogues embed.FS

const fallback = "en"

// A Locale is one language's catalogue. It is safe for concurrent use.
type Locale struct {
	tag      language.Tag
	code     string
	messages func() map[string]message
}

var all, matcher = func() ([]*Locale, language.Matcher) {
	folders, _ := fs.ReadDir(catalogues, ".")
	codes := []string{fallback}
	for _, folder := range folders {
		if folder.Name() != fallback {
			codes = append(codes, folder.Name())
		}
	}
	var locales []*Locale
	var tags []language.Tag
	for _, code := range codes {
		l := &Locale{tag: language.MustParse(code), code: code}
		l.messages = sync.OnceValue(func() map[string]message { return mustLoad(code) })
		locales, tags = append(locales, l), append(tags, l.tag)
	}
	return locales, language.NewMatcher(tags)
}()

// All returns every language, English first.
func All() []*Locale { return all }

// Default returns English.
func Default() *Locale { return all[0] }

// Find returns the language with that code, such as "ru".
func Find(code string) (*Locale, bool) {
	i := slices.IndexFunc(all, func(l *Locale) bool { return l.code == code })
	return all[max(i, 0)], i >= 0
}

// Choose returns the language that the player chose, or else the best for an
// Accept-Language header.
func Choose(chosen, acceptLanguage string) *Locale {
	if l, ok := Find(chosen); ok || acceptLanguage == "" {
		return l
	}
	wanted, _, _ := language.ParseAcceptLanguage(acceptLanguage)
	_, i, confidence := matcher.Match(wanted...)
	// The matcher offers Russian for related languages, such as Ukrainian. Accept
	// its choice only if the header names that language.
	base, _ := all[i].tag.Base()
	asked := slices.ContainsFunc(wanted, func(t language.Tag) bool { b, _ := t.Base(); return b == base })
	if confidence == language.No || !asked {
		return Default()
	}
	return all[i]
}

// Code returns the language's tag, such as "en".
func (l *Locale) Code() string { return l.code }

// Name returns the language's own name for itself.
func (l *Locale) Name() string { return l.T("language.name") }
