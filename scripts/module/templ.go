package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// templ imports net/http and html/template for features that a table does not
// use. Their initialisers, and those of TLS, would add a sixth to the module. So
// it is built with a copy of templ that imports this package in their place.
const standIn = `package standin

import ("context"; "io"; "net/url")

type (
	Flusher interface{ Flush() }
	Handler interface{ ServeHTTP(ResponseWriter, *Request) }
	ResponseWriter interface{ io.Writer; Header() interface{ Set(name, value string) } }
	Request struct {
		URL *url.URL
		Context func() context.Context
		WithContext func(context.Context) *Request
	}
	Template struct{ Execute func(io.Writer, any) error }
	HTML string
)
`

const templPath = "github.com/a-h/templ"

var useStandIn = strings.NewReplacer(`"net/http"`, `http "`+templPath+`/standin"`, `"html/template"`, `template "`+templPath+`/standin"`)

// withSmallTempl writes that copy into a folder, and returns a go.mod that uses it.
func withSmallTempl(ctx context.Context, folder string) (modFile string, err error) {
	if _, err := goCommand(ctx, "mod", "download", templPath); err != nil {
		return "", err
	}
	source, err := goCommand(ctx, "list", "-m", "-f", "{{.Dir}}", templPath)
	if err != nil {
		return "", err
	}
	copies := map[string]string{"go.mod": "go.mod", "go.sum": "go.sum", "templ/go.mod": filepath.Join(source, "go.mod")}
	for _, part := range []string{".", "runtime", "safehtml", "internal/htmlattr"} {
		entries, err := os.ReadDir(filepath.Join(source, part))
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if name := entry.Name(); filepath.Ext(name) == ".go" && name != "handler.go" || name == ".version" {
				copies[filepath.Join("templ", part, name)] = filepath.Join(source, part, name)
			}
		}
	}
	for to, from := range copies {
		text, err := os.ReadFile(from)
		if err != nil {
			return "", err
		}
		if err := write(filepath.Join(folder, to), useStandIn.Replace(string(text))); err != nil {
			return "", err
		}
	}
	if err := write(filepath.Join(folder, "templ", "standin", "standin.go"), standIn); err != nil {
		return "", err
	}
	modFile = filepath.Join(folder, "go.mod")
	_, err = goCommand(ctx, "mod", "edit", "-replace", templPath+"="+filepath.Join(folder, "templ"), modFile)
	return modFile, err
}

func write(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(text), 0o644)
}
