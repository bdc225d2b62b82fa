package web

import (
	"errors"
	"net/http"
	"net/url"
	"path"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/locale"
	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

func (s *server) settingsRoutes(r chi.Router) {
	r.Get("/settings", s.handle(s.showSettings))
	r.Post("/settings", s.handle(s.saveSettings))
	r.Post("/settings/view", s.handle(s.switchView))
}

func (s *server) showSettings(v *visit) error {
	var notice templates.Status
	if v.r.URL.Query().Has("saved") {
		notice.Text = v.page.T("settings.saved")
	}
	return renderSettings(v, http.StatusOK, notice)
}

func renderSettings(v *visit, status int, notice templates.Status) error {
	v.page.Title = v.page.T("nav.settings")
	return v.render(status, templates.SettingsPage(v.page, notice))
}

func (s *server) saveSettings(v *visit) error {
	fill := func(p *prefs.Prefs) {
		p.Theme, p.Felt, p.Tap, p.Deals = v.field("theme"), v.field("felt"), v.field("tap"), v.field("deals")
		p.Language = ""
		if l, ok := locale.Find(v.field("language")); ok {
			p.Language = l.Code()
		}
		for _, setting := range templates.Switches {
			*setting.Of(p) = v.field(setting.Name) != ""
		}
	}
	_, err := s.play.ChangePrefs(v.ctx(), v.Visitor, fill)
	switch {
	case errors.Is(err, play.ErrNotSaved):
		// The form comes back as it was filled in, to be sent again.
		fill(&v.page.Prefs)
		v.page.Prefs = v.page.Prefs.Clean()
		return renderSettings(v, http.StatusServiceUnavailable, templates.Status{Text: v.page.T("settings.not_saved"), Refusal: true})
	case err != nil:
		return err
	case v.htmx():
		v.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return v.redirect("/settings?saved")
}

// switchView changes between cards and text, and goes back to the table that asked.
func (s *server) switchView(v *visit) error {
	if _, err := s.play.ChangePrefs(v.ctx(), v.Visitor, func(p *prefs.Prefs) { p.TextView = !p.TextView }); err != nil {
		return err
	}
	// Cleaned and escaped, the path cannot lead off the site.
	back := url.URL{Path: path.Clean("/" + v.field("table"))}
	return v.redirect(back.EscapedPath())
}
