package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
)

func get(target, encoding string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, target, nil)
	r.Header.Set("Accept-Encoding", encoding)
	Handler().ServeHTTP(w, r)
	return w
}

func TestEveryFileIsServedAndNamesOnlyFilesThatExist(t *testing.T) {
	relative := regexp.MustCompile(`(?:from|import) ?"(\.[^"]+)"|url\("?([^")]+)`)
	for name := range embedded().files {
		w := get(Path(name), "")
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%s: status %d, %v", name, w.Code, w.Header())
		}
		if minifiers[path.Ext(name)] == nil || strings.Contains(name, ".min.") {
			continue
		}
		for _, match := range relative.FindAllStringSubmatch(w.Body.String(), -1) {
			if other := path.Join(path.Dir(name), match[1]+match[2]); embedded().files[other] == nil {
				t.Errorf("%s names %s, which is missing", name, other)
			}
		}
	}
}

func TestAFolderOfStylesIsOneSmallFile(t *testing.T) {
	plain := get("/cards"+Path("css/board.css"), "gzip;q=0, br").Body
	if css := plain.String(); !strings.Contains(css, ".stage{") || !strings.Contains(css, ".stock{") || strings.Contains(css, "/*") {
		t.Errorf("not joined and minified: %.200s", css)
	}
	packed, err := gzip.NewReader(get(Path("css/board.css"), "br, GZIP;q=0.5").Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, _ := io.ReadAll(packed); !bytes.Equal(unpacked, plain.Bytes()) {
		t.Error("the compressed file differs")
	}
}

func TestOtherPaths(t *testing.T) {
	if w := get(Prefix+"00000000/css/base.css", ""); w.Code != http.StatusOK || w.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("an old fingerprint: status %d, %v", w.Code, w.Header())
	}
	for _, target := range []string{Prefix, Path(""), Path("css"), Path("static.go"), Path("css/base/tokens.css")} {
		if w := get(target, ""); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", target, w.Code)
		}
	}
}
