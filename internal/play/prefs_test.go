package play_test

import (
	"errors"
	"testing"

	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/internal/sitetest"
)

func TestSettingsWithNoPlayerToKeepThemAreNotCalledSaved(t *testing.T) {
	site := sitetest.Start(t)
	for name, player := range map[string]int64{"never stored": 0, "erased meanwhile": 99} {
		settings, err := site.Play.ChangePrefs(t.Context(), play.Visitor{Player: player}, func(p *prefs.Prefs) { p.Sound = true })
		if !errors.Is(err, play.ErrNotSaved) || settings.Sound {
			t.Errorf("%s: %+v, %v", name, settings, err)
		}
	}
}
