package module

import (
	"io"
	"net/http"
	"path"
	"strconv"

	"github.com/klauspost/compress/gzip"

	"arachnid/static"
)

var contentTypes = map[string]string{WasmFile: "application/wasm", RuntimeFile: "text/javascript; charset=utf-8"}

// Path returns the folder that holds the module's files, below the site's base path. It changes whenever they do.
func (m *Module) Path() string { return static.Prefix + "module/" + SourceHash() }

// Files returns the paths of those files.
func (m *Module) Files() []string {
	return []string{m.Path() + "/" + WasmFile, m.Path() + "/" + RuntimeFile}
}

// ServeHTTP serves the paths that Files returns. A page from before an upgrade gets 404, and so never runs another release's module.
func (m *Module) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Brotli is a sixth smaller, but browsers take it only over https.
	encoding := "gzip"
	if static.Accepts(r, "br") {
		encoding = "br"
	}
	folder, name := path.Split(r.URL.Path)
	file, err := m.files.Open(name + "." + encoding)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || folder != m.Path()+"/" {
		http.NotFound(w, r)
		return
	}

	header, body := w.Header(), io.Reader(file)
	if static.Accepts(r, encoding) {
		header.Set("Content-Encoding", encoding)
		header.Set("Content-Length", strconv.FormatInt(info.Size(), 10))
	} else if body, err = gzip.NewReader(file); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	header.Set("Content-Type", contentTypes[name])
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("Vary", "Accept-Encoding")
	// A client that has gone needs no error page.
	_, _ = io.Copy(w, body)
}
