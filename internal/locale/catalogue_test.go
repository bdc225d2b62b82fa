package locale

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
)

func placeholders(m message) []string {
	names := map[string]bool{}
	for _, t := range m {
		for _, p := range t {
			// A form may spell its count out, as in "one move".
			if p.name != "" && (p.name != "n" || len(m) == 1) {
				names[strings.ToLower(p.name)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func isPlural(m message) bool {
	_, other := m[plural.Other]
	return len(m) > 1 || !other
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := Default().messages()
	for _, l := range All()[1:] {
		for key, want := range english {
			got, ok := l.messages()[key]
			if !ok {
				t.Errorf("%s lacks %s", l.Code(), key)
				continue
			}
			if isPlural(got) != isPlural(want) {
				t.Errorf("%s: %s has plural forms in only one language", l.Code(), key)
			} else if !slices.Equal(placeholders(got), placeholders(want)) {
				t.Errorf("%s: %s fills %v, and English %v", l.Code(), key, placeholders(got), placeholders(want))
			}
		}
		for key := range l.messages() {
			if _, ok := english[key]; !ok && !strings.HasPrefix(key, "rank_") {
				t.Errorf("%s has %s, which English lacks", l.Code(), key)
			}
		}
	}
}

func TestEveryPluralFormAndCaseIsThere(t *testing.T) {
	for _, l := range All() {
		for key, m := range l.messages() {
			for n := 0; n < 200 && isPlural(m); n++ {
				if len(m[l.pluralForm(n)]) == 0 {
					t.Errorf("%s: %s has no form for %d", l.Code(), key, n)
					break
				}
			}
			for _, text := range m {
				for _, p := range text {
					for _, rank := range "A23456789TJQK" {
						if p.form != "" && !l.Has("rank_"+p.form+"."+string(rank)) {
							t.Errorf("%s: %s asks for the case %q, which rank %c lacks", l.Code(), key, p.form, rank)
						}
					}
				}
			}
		}
	}
}

func TestEveryKeyInTheSourceIsInTheCatalogue(t *testing.T) {
	call := regexp.MustCompile(`\.([TN])\("([\w.-]+)"[,)]`)
	root, found := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, match := range call.FindAllStringSubmatch(string(source), -1) {
			found++
			m, ok := Default().messages()[match[2]]
			if !ok || isPlural(m) && match[1] == "T" {
				t.Errorf("%s: %s(%q) finds no message", name, match[1], match[2])
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d keys: %v", found, err)
	}
}
