package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/templates"
)

func (s *server) dataRoutes(r chi.Router) {
	r.Get("/data", s.handle(s.dataPage))
	r.Get("/export", s.handle(s.exportJSON))
	r.Get("/export.csv", s.handle(s.exportCSV))
	r.Get("/import", s.handle(func(v *visit) error { return v.redirect("/data") }))
	r.Post("/import", s.newImporter())

	r.Get("/games/{id}/delete", s.handle(s.confirmDelete))
	r.Post("/games/{id}/delete", s.handle(s.deleteGame))
	r.Get("/records/{variant}/reset", s.handle(s.confirmReset))
	r.Post("/records/{variant}/reset", s.handle(s.resetRecords))
	r.Get("/data/erase", s.handle(s.confirmErase))
	r.Post("/data/erase", s.handle(s.erase))
}

func (s *server) dataPage(v *visit) error {
	return s.renderData(v, http.StatusOK, templates.Data{Imported: importedFrom(v), Erased: v.query("done") == "erased"})
}

func (s *server) renderData(v *visit, status int, view templates.Data) (err error) {
	if view.Games, err = s.play.CountGames(v.ctx(), v.Visitor, nil); err != nil {
		return err
	}
	view.ImportBytes = s.Limits.ImportBytes
	v.page.Title, v.page.Path = v.page.T("data.title"), "/data"
	return v.render(status, templates.DataPage(v.page, view))
}

func (s *server) confirmDelete(v *visit) error {
	replay, err := s.play.Replay(v.ctx(), v.Visitor, v.param("id"))
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("data.delete.title")
	return v.render(http.StatusOK, templates.DeletePage(v.page, &replay.Game))
}

func (s *server) deleteGame(v *visit) error {
	if err := s.play.DeleteGame(v.ctx(), v.Visitor, v.param("id")); err != nil {
		return err
	}
	return v.redirect("/history")
}

func (s *server) confirmReset(v *visit) error {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return err
	}
	games, err := s.play.CountGames(v.ctx(), v.Visitor, variant)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("data.reset.title", "variant", v.page.VariantName(variant))
	return v.render(http.StatusOK, templates.ResetPage(v.page, variant, games))
}

func (s *server) resetRecords(v *visit) error {
	variant, err := variantNamed(v.param("variant"))
	if err != nil {
		return err
	}
	if err := s.play.ResetRecords(v.ctx(), v.Visitor, variant); err != nil {
		return err
	}
	v.allowReply()
	return v.redirect("/records")
}

func (s *server) confirmErase(v *visit) error {
	held, err := s.play.Holdings(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("data.erase.title")
	return v.render(http.StatusOK, templates.ErasePage(v.page, s.holdingsView(held)))
}

func (s *server) erase(v *visit) error {
	if err := s.play.Erase(v.ctx(), v.Visitor); err != nil {
		return err
	}
	v.allowReply()
	return v.redirect("/data?done=erased")
}
