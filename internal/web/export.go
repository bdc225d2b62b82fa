package web

import (
	"bufio"
	"io"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzip"

	"arachnid/internal/archive"
	"arachnid/internal/store"
	"arachnid/static"
	"arachnid/templates"
)

const downloadChunk = 64 << 10

// A gameWriter is one of the formats of an export.
type gameWriter interface {
	Write(*store.Game) error
	Close() error
}

func (s *server) exportJSON(v *visit) error {
	return s.export(v, ".json", "application/json", func(out io.Writer) (gameWriter, error) {
		return archive.NewWriter(out, v.page.Prefs, s.Now())
	})
}

func (s *server) exportCSV(v *visit) error {
	link := func(id string) string { return v.page.FullURL(templates.GamePath(id)) }
	return s.export(v, ".csv", "text/csv; charset=utf-8", func(out io.Writer) (gameWriter, error) {
		return archive.NewSheet(out, v.page.Locale, s.play.Zone, link)
	})
}

func (s *server) export(v *visit, extension, contentType string, begin func(io.Writer) (gameWriter, error)) error {
	header := v.w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Disposition", `attachment; filename="arachnid-`+s.local(s.Now()).Format(time.DateOnly)+extension+`"`)
	header.Set("Cache-Control", "no-store")
	if v.r.Method == http.MethodHead {
		return nil
	}
	if err := s.stream(v, begin); err != nil {
		if v.ctx().Err() == nil {
			s.Log.Warn("an export was cut short", "error", err)
		}
		// The status may be sent already. A broken connection is the only way left to say that the file is not whole.
		panic(http.ErrAbortHandler)
	}
	return nil
}

func (s *server) stream(v *visit, begin func(io.Writer) (gameWriter, error)) error {
	buffered := bufio.NewWriterSize(patientWriter{v}, downloadChunk)
	var out io.Writer = buffered
	var packer *gzip.Writer
	if static.AcceptsGzip(v.r) {
		v.w.Header().Set("Content-Encoding", "gzip")
		packer, _ = gzip.NewWriterLevel(buffered, gzip.BestSpeed)
		out = packer
	}
	games, err := begin(out)
	if err == nil {
		err = s.play.Export(v.ctx(), v.Visitor, games.Write)
	}
	if err == nil {
		err = games.Close()
	}
	if err == nil && packer != nil {
		err = packer.Close()
	}
	if err != nil {
		return err
	}
	return buffered.Flush()
}
