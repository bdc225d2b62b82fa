package web

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/engine"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

func (s *server) tableRoutes(r chi.Router) {
	r.Get("/", s.handle(s.showLatest))
	r.Get("/{variant}", s.handle(s.showVariant))
	r.Get("/{variant}/{deal}", s.handle(s.showDeal))
	r.Post("/{variant}/{deal}", s.handle(s.act))
	r.Post("/games/{id}/resume", s.handle(s.resumeGame))
	r.Get("/manifest.webmanifest", s.manifest)
}

func (s *server) showLatest(v *visit) error { return s.showCurrent(v, nil) }

func (s *server) showVariant(v *visit) error {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return err
	}
	if !v.r.URL.Query().Has("deal") {
		return s.showCurrent(v, variant)
	}
	// The table writes "No. 7", and that is what gets copied.
	deal, err := dealNumbered(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(v.query("deal"))), "no."))
	if err != nil {
		return err
	}
	return v.redirect(templates.DealPath(variant, deal))
}

func (s *server) showCurrent(v *visit, variant *engine.Variant) error {
	table, err := s.play.Current(v.ctx(), v.Visitor, variant)
	if err != nil {
		return err
	}
	v.page.Public = true
	return s.renderTable(v, http.StatusOK, table, outcome{})
}

func (s *server) showDeal(v *visit) error {
	variant, deal, err := dealInPath(v)
	if err != nil {
		return err
	}
	table, err := s.play.Table(v.ctx(), v.Visitor, variant, deal)
	if err != nil {
		return err
	}
	return s.renderTable(v, http.StatusOK, table, outcome{
		picked: pickedIn(table.View, v.query("pick")), choosing: v.query("tap") == prefs.TapPick,
	})
}

func (s *server) resumeGame(v *visit) error {
	table, err := s.play.Resume(v.ctx(), v.Visitor, v.param("id"))
	if err != nil {
		return err
	}
	return v.redirect(tablePath(table))
}

func dealInPath(v *visit) (*engine.Variant, engine.Deal, error) {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return nil, "", err
	}
	deal, err := dealNumbered(v.param("deal"))
	return variant, deal, err
}
