package web

import (
	"bytes"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"

	"arachnid/static"
)

// Below this size gzip saves less than it costs.
const compressFrom = 512

// A buffer is the reusable memory of one reply.
type buffer struct{ plain, packed bytes.Buffer }

var (
	buffers = sync.Pool{New: func() any { return new(buffer) }}
	// A compressor takes a megabyte, so it is not held while a client receives.
	compressors = sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
		return w
	}}
)

func (b *buffer) compress() []byte {
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	b.packed.Reset()
	w.Reset(&b.packed)
	// Neither call can fail on memory.
	_, _ = w.Write(b.plain.Bytes())
	_ = w.Close()
	return b.packed.Bytes()
}

// render answers with HTML. It renders the whole of it first, so that a failure
// can still become an error page.
func (req *request) render(status int, c templ.Component) error {
	b := buffers.Get().(*buffer)
	defer buffers.Put(b)
	b.plain.Reset()
	if err := c.Render(req.ctx(), &b.plain); err != nil {
		return err
	}

	header, body := req.w.Header(), b.plain.Bytes()
	header.Set("Content-Type", "text/html; charset=utf-8")
	// Every page is one player's, and Back must not show a position that is gone.
	header.Set("Cache-Control", "no-store")
	if len(body) >= compressFrom && static.AcceptsGzip(req.r) {
		header.Set("Content-Encoding", "gzip")
		body = b.compress()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	req.w.WriteHeader(status)
	// A client that has gone needs no error page.
	_, _ = req.w.Write(body)
	return nil
}
