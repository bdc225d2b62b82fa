package main

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // the image, and Windows, have no zone files
)

// A timeZone is a setting that names a zone.
type timeZone struct{ *time.Location }

func (z *timeZone) UnmarshalText(text []byte) (err error) {
	name := strings.TrimSpace(string(text))
	if strings.EqualFold(name, "utc") {
		name = "UTC"
	}
	if z.Location, err = time.LoadLocation(name); err != nil {
		return fmt.Errorf("%q is not a time zone: give a name such as Europe/Berlin or UTC, with its capitals", name)
	}
	return nil
}
