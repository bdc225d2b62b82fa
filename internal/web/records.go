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

func (s *server) showRecords(v *visit) error {
	summaries, calendar, err := s.play.Records(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("nav.records")
	return v.render(http.StatusOK, templates.Records(v.page, summaries, calendar))
}

func (s *server) showVariantRecords(v *visit) error {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return err
	}
	summary, calendar, err := s.play.RecordsOf(v.ctx(), v.Visitor, variant)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("records.title_of", "variant", v.page.VariantName(variant))
	return v.render(http.StatusOK, templates.VariantRecords(v.page, summary, calendar, s.play.Zone))
}
