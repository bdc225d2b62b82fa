package web

import (
	"errors"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/locale"
	"arachnid/internal/prefs"
	"arachnid/internal/store"
	"arachnid/templates"
)

func (s *server) settingsRoutes(r chi.Router) {
	r.Get("/settings", s.handle(s.showSettings))
	r.Post("/settings", s.handle(s.saveSettings))
	r.Post("/settings/view", s.handle(s.switchView))
}

func (s *server) showSettings(req *request) error {
	var notice templates.Status
	if req.r.URL.Query().Has("saved") {
		notice.Text = req.page.T("settings.saved")
	}
	return renderSettings(req, http.StatusOK, notice)
}

func renderSettings(req *request, status int, notice templates.Status) error {
	req.page.Title = req.page.T("nav.settings")
	return req.render(status, templates.SettingsPage(req.page, notice, localPath(req.query("table"))))
}

func (s *server) saveSettings(req *request) error {
	fill := func(p *prefs.Prefs) {
		p.Theme, p.Felt, p.Tap, p.Deals = req.field("theme"), req.field("felt"), req.field("tap"), req.field("deals")
		p.CardBack, p.Motion = req.field("card-back"), req.field("motion")
		p.Language = ""
		if l, ok := locale.Find(req.field("language")); ok {
			p.Language = l.Code()
		}
		for _, setting := range templates.Switches {
			*setting.Of(p) = req.field(setting.Name) != ""
		}
	}
	_, err := s.app.Accounts.ChangePrefs(req.ctx(), req.Visitor, fill)
	switch {
	case errors.Is(err, store.ErrNotSaved):
		// The form comes back as it was filled in, to be sent again.
		fill(&req.page.Prefs)
		req.page.Prefs = req.page.Prefs.Clean()
		return renderSettings(req, http.StatusServiceUnavailable, templates.Status{Text: req.page.T("settings.not_saved"), Refusal: true})
	case err != nil:
		return err
	case req.htmx():
		req.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	if table := req.query("table"); table != "" {
		return req.redirect("/settings?saved&table=" + url.QueryEscape(table))
	}
	return req.redirect("/settings?saved")
}

// switchView changes between cards and text, and goes back to the table that asked.
func (s *server) switchView(req *request) error {
	if _, err := s.app.Accounts.ChangePrefs(req.ctx(), req.Visitor, func(p *prefs.Prefs) { p.TextView = !p.TextView }); err != nil {
		return err
	}
	return req.redirect(localPath(req.field("table")))
}

// localPath cleans and escapes a path from a request, so that it cannot lead off the site.
func localPath(given string) string {
	given, query, _ := strings.Cut(given, "?")
	values, _ := url.ParseQuery(query)
	return (&url.URL{Path: path.Clean("/" + given), RawQuery: values.Encode()}).String()
}
