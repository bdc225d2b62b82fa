package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestAutoplayPrintsGamesThatReplay(t *testing.T) {
	var out, errs strings.Builder
	if err := run(t.Context(), []string{"autoplay", "Scorpion", "1-60", "--jobs", "2", "--json"}, terminal{nil, &out, &errs}); err != nil {
		t.Fatal(err)
	}
	played, won := 0, 0
	for line := range strings.Lines(out.String()) {
		var g playedGame
		if played++; json.Unmarshal([]byte(line), &g) != nil || string(g.Deal) != fmt.Sprint(played) {
			t.Fatalf("line %d: %s", played, line)
		}
		record := fmt.Sprintf("Variant: scorpion\nDeal: %s\n\n%s", g.Deal, strings.Join(g.Moves, " "))
		positions, err := runWithInput(t, record, "replay", "-", "--json")
		if err != nil || strings.Contains(positions, `"won":true`) != g.Won {
			t.Errorf("%s does not replay: %v", line, err)
		}
		if g.Won {
			won++
		}
	}
	if summary := fmt.Sprintf("60 deals: %d won (", won); played != 60 || won == 0 || !strings.HasPrefix(errs.String(), summary) {
		t.Errorf("won %d of %d; summary %q", won, played, &errs)
	}
}

func TestAutoplayShowsTheLineOfOneDeal(t *testing.T) {
	out, err := runWithInput(t, "", "autoplay", "scorpion", "1")
	result, line, _ := strings.Cut(out, "\n")
	if want := fmt.Sprintf("Deal 1: stuck after %d moves", len(strings.Fields(line))); err != nil || result != want {
		t.Errorf("got %q and %v, want %q", out, err, want)
	}
}

func TestAutoplayNamesWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"autoplay scorpio 1":           "unknown variant",
		"autoplay scorpion 9-1":        "runs backwards",
		"autoplay scorpion 1 --jobs 0": "--jobs must be from 1",
	} {
		out, err := runWithInput(t, "", strings.Fields(args)...)
		if err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v and %q, want %q", args, err, out, want)
		}
	}
}
