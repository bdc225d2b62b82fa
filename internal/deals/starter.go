package deals

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"arachnid/internal/engine"
)

// Starter deals have numbers from FirstStarter to LastStarter, so a list that
// is topped up from above LastStarter never repeats one.
const (
	FirstStarter = 100_000
	LastStarter  = 999_999
)

//go:embed starter/*.txt
var starterFiles embed.FS

var starters = sync.OnceValue(func() map[string][]Proven {
	lists := map[string][]Proven{}
	for _, v := range engine.Variants() {
		// A variant that has just been added has no file until `arachnid starter` has run.
		text, _ := starterFiles.ReadFile("starter/" + FileName(v))
		list, err := parseList(string(text))
		if err != nil {
			panic(fmt.Sprintf("starter list of %s: %v", v.ID, err))
		}
		lists[v.ID] = list
	}
	return lists
})

// Starter returns the variant's embedded deals, by rising number. Callers must not change them.
func Starter(v *engine.Variant) []Proven { return starters()[v.ID] }

// FileName returns the name of the file that holds a variant's starter list.
func FileName(v *engine.Variant) string { return v.ID + ".txt" }

// FormatList writes a starter file: a deal and its grade on each line.
func FormatList(list []Proven) string {
	var b strings.Builder
	for _, p := range list {
		fmt.Fprintln(&b, p.Deal, p.Grade)
	}
	return b.String()
}

func parseList(text string) (list []Proven, err error) {
	for line := range strings.Lines(text) {
		var p Proven
		number, grade, _ := strings.Cut(line, " ")
		if p.Deal, err = engine.ParseDeal(number); err != nil {
			return nil, err
		}
		if p.Grade, err = ParseGrade(grade); err != nil {
			return nil, err
		}
		list = append(list, p)
	}
	return list, nil
}
