package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // the image, and Windows, have no zone files
)

// A timeZone is a setting that names a zone.
type timeZone struct{ *time.Location }

var zoneWord = regexp.MustCompile(`[a-z]+`)

func (z *timeZone) UnmarshalText(text []byte) (err error) {
	name := strings.TrimSpace(string(text))
	capitalised := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(word string) string {
		return strings.ToUpper(word[:1]) + word[1:]
	})
	// The empty name would load as UTC.
	for _, spelling := range []string{cmp.Or(name, "Local"), capitalised, strings.ToUpper(name)} {
		if z.Location, err = time.LoadLocation(spelling); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%q is not a time zone: give a name such as Europe/Berlin or UTC, with its capitals", name)
}
