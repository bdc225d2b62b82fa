package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func runWithInput(t *testing.T, input string, args ...string) (string, error) {
	t.Helper()
	var out, errs strings.Builder
	err := run(t.Context(), args, terminal{strings.NewReader(input), &out, &errs})
	return out.String(), err
}

func TestDealPrintsEveryFieldOrATable(t *testing.T) {
	out, err := runWithInput(t, "", "deal", "--json", "Klondike-3", "1")
	for _, want := range []string{`"deal":"1"`, `"columns":["QH","7h TS",`, `"stock":"4h ac `, `"waste":""`, `"runs":0`, `"legal":["6>fH:1",`, `"won":false`} {
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("no %s in %s: %v", want, out, err)
		}
	}
	out, err = runWithInput(t, "", "deal", "scorpion", "5")
	if err != nil || !strings.Contains(out, "  TH  6D  6H  6C  QC  JS  9S\n") || !strings.Contains(out, "ad 7c ts") {
		t.Errorf("%s: %v", out, err)
	}
}

func TestReplayPrintsTheStartAndEachMove(t *testing.T) {
	out, err := runWithInput(t, "Variant: scorpion\r\nDeal: 5\r\n6>1:7 DEAL", "replay", "-", "--json")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(out) {
		var p positionJSON
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		got = append(got, p.Columns[5][:min(2, len(p.Columns[5]))]+"/"+p.Stock)
	}
	if want := "9H/ad 7c ts,/ad 7c ts,/"; strings.Join(got, ",") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDealAndReplayNameWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"deal chess 1":        "choose one of spider-1",
		"deal scorpion 0":     "from 1 to",
		"replay no-such-file": "no-such-file",
		"replay -":            "standard input: move 2, 1>1:1",
	} {
		out, err := runWithInput(t, "Variant: scorpion\nDeal: 5\ndeal 1>1:1", strings.Fields(args)...)
		if err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v and %q, want %q", args, err, out, want)
		}
	}
}
