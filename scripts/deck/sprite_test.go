package main

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func committed(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../static/art/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustLoadArt(t *testing.T) art {
	t.Helper()
	a, err := loadArt()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// symbols reads a sprite's symbols as markup, by id.
func symbols(t *testing.T, name string) map[string]string {
	t.Helper()
	var file struct {
		Symbols []struct {
			ID     string `xml:"id,attr"`
			Markup string `xml:",innerxml"`
		} `xml:"symbol"`
	}
	if err := xml.Unmarshal([]byte(committed(t, name)), &file); err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, s := range file.Symbols {
		found[s.ID] = s.Markup
	}
	return found
}

func TestCommittedArtIsCurrent(t *testing.T) {
	for name, content := range files(mustLoadArt(t)) {
		if committed(t, name) != content {
			t.Errorf("static/art/%s is stale: run go run ./scripts/deck", name)
		}
	}
}

func TestEverySymbolIsDrawnAndDistinct(t *testing.T) {
	deck := strings.Fields("web recycle slot-C slot-D slot-H slot-S")
	for _, rank := range "A23456789TJQK" {
		for _, suit := range "CDHS" {
			deck = append(deck, string(rank)+string(suit))
		}
	}
	icons := strings.Fields(`undo redo hint pause play new restart menu close settings records history calendar
		rules share coach finish check keyboard text device download upload trash prev next first last stop star
		warning logo`)
	for name, ids := range map[string][]string{"deck.svg": deck, "deck-large.svg": deck, "icons.svg": icons} {
		found, owners := symbols(t, name), map[string]string{}
		for _, id := range ids {
			if !strings.Contains(found[id], "<path") {
				t.Errorf("%s does not draw %s", name, id)
			} else if twin, taken := owners[found[id]]; taken {
				t.Errorf("%s draws %s and %s alike", name, twin, id)
			}
			owners[found[id]] = id
		}
	}
}

func TestEveryReferenceLeadsToADrawing(t *testing.T) {
	deck := committed(t, "deck.svg")
	for _, ref := range regexp.MustCompile(`href="#(\w+)"`).FindAllStringSubmatch(deck, -1) {
		if n := strings.Count(deck, ` id="`+ref[1]+`"`); n != 1 {
			t.Errorf("%s is defined %d times", ref[1], n)
		}
	}
	a := mustLoadArt(t)
	for _, rank := range courtRanks {
		for _, suit := range suits {
			if id := string(rank) + string(suit); a[id] == nil {
				t.Errorf("%s has no portrait", id)
			}
		}
	}
}

func TestANumberCardHasThatManyPips(t *testing.T) {
	a := mustLoadArt(t)
	for i, rank := range strings.Split("23456789T", "") {
		for suit := range strings.SplitSeq(suits, "") {
			starts := slices.DeleteFunc(pips(a, rank, suit), func(s step) bool { return s.command != "m" })
			if len(starts) != i+2 {
				t.Errorf("%s%s has %d pips", rank, suit, len(starts))
			}
		}
	}
}

func TestArtIsLightAndPortable(t *testing.T) {
	for name, limit := range map[string]int{"deck.svg": 13_000, "deck-large.svg": 3_000, "icons.svg": 2_000, "icon.svg": 1_000} {
		source := committed(t, name)
		if found := regexp.MustCompile(`style|url\(|<text|<image`).FindString(source); found != "" {
			t.Errorf("%s has %q, which needs a font, a looser policy or more than Safari gives", name, found)
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		if _, err := w.Write([]byte(source)); err != nil {
			t.Fatal(err)
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		if packed.Len() > limit {
			t.Errorf("%s is %d bytes gzipped, over its limit of %d", name, packed.Len(), limit)
		}
	}
}

func TestAFaultyDrawingIsRefusedWithItsCause(t *testing.T) {
	for element, cause := range map[string]string{
		`<path fill="puce" d="M0 0"/>`: "puce",
		`<path d="M0 0 L1"/>`:          "L1",
		`<path data-mirrored="X1"/>`:   "X1",
		`<use href="#wig"/>`:           "#wig",
	} {
		err := art{}.read([]byte(`<svg><g id="KS">` + element + `</g></svg>`))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error that names %s", element, err, cause)
		}
	}
}
