//go:build pictures

package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arachnid/internal/sitetest"
)

func save(t *testing.T, tab *Tab, name string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(os.Getenv("PICTURES"), name+".webp"), tab.Still().Picture(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// TestPicturesOfEveryState is for looking at: each state, on each screen, in both themes.
func TestPicturesOfEveryState(t *testing.T) {
	tab := newTab(t)
	for _, s := range states {
		s.reach(t, tab.Resize(Desktop))
		for _, screen := range Screens {
			for _, theme := range []string{"light", "dark"} {
				tab.Resize(screen).Prefer("prefers-color-scheme", theme, "prefers-reduced-motion", "reduce")
				save(t, tab, s.name+"-"+screen.Name+"-"+theme)
			}
		}
	}
}

// TestPicturesOfEveryPage is for looking at: each page, in both languages, on a phone and a desktop.
func TestPicturesOfEveryPage(t *testing.T) {
	site := sitetest.Start(t)
	tab := NewTab(t, site).Calm()
	for n := range 8 {
		tab.Client.Replay(sitetest.Win(t, []string{"scorpion", "scorpion", "spider-1"}[n%3], n))
		site.Clock.Advance(31 * time.Hour)
	}
	for _, language := range []string{"en", "ru"} {
		for _, path := range pages(prefer(tab, "language", language)) {
			tab.Open(path)
			for _, screen := range []Screen{Phone, Desktop} {
				screen.Height = 1400
				save(t, tab.Resize(screen), "page"+strings.ReplaceAll(path, "/", "-")+"-"+screen.Name+"-"+language)
			}
		}
	}
}

func TestPicturesForTheREADME(t *testing.T) {
	phone := Screen{Width: 390, Height: 760, Scale: 1.5, Touch: true}
	tab := newTab(t).Calm()
	save(t, openAt(tab.Resize(Screen{Width: 1440, Height: 860}), sitetest.UpTo(sitetest.Win(t, "spider-2", 0), 75)).Tap("#hint"), "spider")
	save(t, openAt(prefer(tab, "felt", "blue").Resize(phone), sitetest.UpTo(sitetest.Win(t, "klondike-3", 0), 45)), "klondike")
	openAt(prefer(tab, "felt", "wine"), lostGame(t)).Still().Tap(`#stuck [value="back"]`).Until(`probe.has(".card.from")`)
	save(t, tab, "coach")
	save(t, openAt(prefer(tab, "theme", "dark"), sitetest.Win(t, "spider-1", 0)), "won")
}
