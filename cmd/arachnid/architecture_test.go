package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arachnid/internal/engine"
)

// sourceFiles parses the program's files, by their paths from the root, leaving out tests.
func sourceFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	root, files := os.DirFS("../.."), map[string]*ast.File{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			files[name], err = parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// rowOf returns the package whose row covers a path.
func rowOf(name string) string {
	parts := strings.Split(name, "/")
	if parts[0] == "internal" || parts[0] == "cmd" {
		return parts[0] + "/" + parts[1]
	}
	return parts[0]
}

func TestPackagesImportWhatTheArchitectureSays(t *testing.T) {
	doc, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	documented := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/.]+)` \\|[^|]+\\|([^|]*)\\|$").FindAllStringSubmatch(string(doc), -1) {
		documented[row[1]] = strings.TrimSpace(row[2])
	}

	imports := map[string]map[string]bool{}
	for name, file := range sourceFiles(t) {
		row := rowOf(name)
		if imports[row] == nil {
			imports[row] = map[string]bool{}
		}
		for _, spec := range file.Imports {
			if other, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "arachnid/"); ours && rowOf(other) != row {
				imports[row][path.Base(rowOf(other))] = true
			}
		}
	}
	for row, set := range imports {
		want, ok := documented[row]
		if got := strings.Join(slices.Sorted(maps.Keys(set)), ", "); !ok || want != "any" && got != want {
			t.Errorf("%s imports %q, and docs/architecture.md says %q (has a row: %v)", row, got, want, ok)
		}
		delete(documented, row)
	}
	for row := range documented {
		t.Errorf("docs/architecture.md has a row for %s, which does not exist", row)
	}
}

func TestNothingOutsideTheEngineAsksForAGameByName(t *testing.T) {
	names := map[string]bool{}
	for _, v := range engine.Variants() {
		names[strconv.Quote(v.ID)], names[strconv.Quote(v.Game)] = true, true
	}
	for name, file := range sourceFiles(t) {
		if row := rowOf(name); row == "internal/engine" || row == "scripts" {
			continue
		}
		for node := range ast.Preorder(file) {
			var asked []ast.Expr
			switch node := node.(type) {
			case *ast.BinaryExpr:
				asked = []ast.Expr{node.X, node.Y}
			case *ast.CaseClause:
				asked = node.List
			case *ast.KeyValueExpr:
				asked = []ast.Expr{node.Key}
			}
			for _, expr := range asked {
				if literal, ok := expr.(*ast.BasicLit); ok && names[literal.Value] {
					t.Errorf("%s asks for %s: use the variant's rule fields", name, literal.Value)
				}
			}
		}
	}
}
