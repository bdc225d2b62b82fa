package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/view"
	"arachnid/templates"
)

func (s *server) shareRoutes(r chi.Router) {
	r.Get("/{variant}/{deal}/share", s.handle(s.shareShow))
}

func (s *server) shareShow(req *request) error {
	variant, deal, err := dealInPath(req)
	if err != nil {
		return err
	}
	table, err := s.app.Play.Table(req.ctx(), req.Visitor, variant, deal)
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("share.title")
	return req.render(http.StatusOK, templates.SharePage(req.page, view.Share(req.page, table)))
}
