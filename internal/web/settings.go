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
	return renderSettings(req, http.StatusOK, templates.SettingsForm(req.page.Prefs), notice)
}

func renderSettings(req *request, status int, shown url.Values, notice templates.Status) error {
	req.page.Title = req.page.T("nav.settings")
	return req.render(status, templates.SettingsPage(req.page, shown, notice, localPath(req.query("table"))))
}

// saveSettings saves the fields that the player has changed on their page. A form without the field "shown" sets them all.
func (s *server) saveSettings(req *request) error {
	shown, _ := url.ParseQuery(req.field("shown"))
	changed := req.field("changed")
	apply := func(p *prefs.Prefs) {
		templates.FillSettings(p, func(name string) (string, bool) {
			// A setting that is changed back before the first reply arrives equals shown again, so it names itself.
			return req.field(name), !req.r.PostForm.Has("shown") || req.field(name) != shown.Get(name) || name == changed
		})
		if l, ok := locale.Find(p.Language); ok {
			p.Language = l.Code()
		} else {
			p.Language = ""
		}
	}
	_, err := s.app.Accounts.ChangePrefs(req.ctx(), req.Visitor, apply)
	switch {
	case errors.Is(err, store.ErrNotSaved):
		// The form comes back as it was filled in, to be sent again.
		stored := templates.SettingsForm(req.page.Prefs)
		apply(&req.page.Prefs)
		req.page.Prefs = req.page.Prefs.Clean()
		return renderSettings(req, http.StatusServiceUnavailable, stored, templates.Status{Text: req.page.T("settings.not_saved"), Refusal: true})
	case err != nil:
		return err
	case !req.htmx() && req.query("table") != "":
		return req.redirect("/settings?saved&table=" + url.QueryEscape(req.query("table")))
	case !req.htmx():
		return req.redirect("/settings?saved")
	case changed == "":
		req.w.WriteHeader(http.StatusNoContent)
		return nil
	case changed == "language":
		req.w.Header().Set("Hx-Refresh", "true")
	}
	var posted prefs.Prefs
	templates.FillSettings(&posted, func(name string) (string, bool) { return req.field(name), true })
	return req.render(http.StatusOK, templates.SettingsSaved(req.page, templates.SettingsForm(posted)))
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
