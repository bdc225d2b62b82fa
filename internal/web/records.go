package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/templates"
)

func (s *server) recordsRoutes(r chi.Router) {
	r.Get("/records", s.handle(s.showRecords))
	r.Get("/records/{variant}", s.handle(s.showVariantRecords))
}

func (s *server) showRecords(req *request) error {
	summaries, calendar, err := s.app.History.Records(req.ctx(), req.Visitor)
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("nav.records")
	return req.render(http.StatusOK, templates.Records(req.page, summaries, calendar))
}

func (s *server) showVariantRecords(req *request) error {
	variant, err := variantNamed(req.param("variant"))
	if err != nil {
		return err
	}
	summary, calendar, err := s.app.History.RecordsOf(req.ctx(), req.Visitor, variant)
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("records.title_of", "variant", req.page.VariantName(variant))
	return req.render(http.StatusOK, templates.VariantRecords(req.page, summary, calendar, s.app.Zone))
}
