package main

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func filteredLog(out *bytes.Buffer) (*slog.Logger, repeatFilter) {
	filter := newRepeatFilter(slog.NewTextHandler(out, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey || a.Key == slog.LevelKey {
			return slog.Attr{}
		}
		return a
	}}))
	return slog.New(filter), filter
}

func TestARepeatedErrorIsLoggedOnceAndThenCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		log, filter := filteredLog(&out)
		fail := func(times int) {
			for range times {
				log.Error("write", "error", "full")
			}
		}
		fail(500)
		log.Error("write", "error", "locked")
		log.Warn("password")
		log.Warn("password")
		time.Sleep(repeatWindow + time.Second)
		fail(7)
		time.Sleep(2 * repeatWindow)
		fail(3)
		filter.flush()

		want := `msg=write error=full
msg=write error=locked
msg=password
msg=password
msg=write error=full repeated=499
msg=write error=full repeated=7
msg=write error=full
msg=write error=full repeated=2
`
		if diff := cmp.Diff(want, out.String()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestErrorsThatAllDifferAreCountedToo(t *testing.T) {
	var out bytes.Buffer
	log, filter := filteredLog(&out)
	for i := range 1000 {
		log.Error("write", "error", i)
	}
	filter.flush()
	if lines := strings.Count(out.String(), "\n"); lines != maxErrorKinds+2 || !strings.Contains(out.String(), "repeated=979") {
		t.Errorf("%d lines:\n%s", lines, &out)
	}
}
