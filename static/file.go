//go:build !js

package static

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// A file is minified and compressed, ready to serve.
type file struct {
	contentType    string
	plain, gzipped []byte // gzipped is nil where it would be no smaller
}

// The system's MIME table is not used, because some hosts map .js to text/plain.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".png": "image/png",
	"":     "text/plain; charset=utf-8",
}

var minifiers = map[string]minify.MinifierFunc{".css": css.Minify, ".js": js.Minify}

func prepare(name string, source []byte) (*file, error) {
	f := &file{contentType: contentTypes[path.Ext(name)], plain: source}
	if minifier, ok := minifiers[path.Ext(name)]; ok && !strings.Contains(name, ".min.") {
		var small bytes.Buffer
		if err := minifier(minify.New(), &small, bytes.NewReader(source), nil); err != nil {
			return nil, fmt.Errorf("minify %s: %w", name, err)
		}
		f.plain = small.Bytes()
	}
	// The level is valid, and writing to memory cannot fail.
	var gzipped bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, _ = zip.Write(f.plain)
	_ = zip.Close()
	if gzipped.Len() < len(f.plain) {
		f.gzipped = gzipped.Bytes()
	}
	return f, nil
}
