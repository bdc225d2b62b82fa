package web

import (
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/guide"
	"arachnid/templates"
)

func (s *server) guideRoutes(r chi.Router) {
	r.Get("/rules", s.handle(listGuides))
	r.Get("/rules/{game}", s.handle(showGuide))
}

func listGuides(v *visit) error {
	v.page.Title, v.page.Description, v.page.Public = v.page.T("guide.title"), v.page.T("guide.summary"), true
	return v.render(http.StatusOK, templates.Guides(v.page))
}

func showGuide(v *visit) error {
	game := v.param("game")
	if !slices.Contains(guide.Games(), game) {
		return redirectToGuide(v, game)
	}
	g, err := guide.Load(v.page.Locale, game)
	if err != nil {
		return err
	}
	v.page.Title, v.page.Description, v.page.Public = g.Title, g.Summary, true
	return v.render(http.StatusOK, templates.Guide(v.page, g))
}

// redirectToGuide answers a variant's id, or a game's in another case.
func redirectToGuide(v *visit, name string) error {
	game := strings.ToLower(strings.TrimSpace(name))
	if !slices.Contains(guide.Games(), game) {
		variant, err := variantNamed(name)
		if err != nil {
			return err
		}
		game = variant.Game
	}
	http.Redirect(v.w, v.r, v.page.URL(templates.GuidePath(game)), http.StatusMovedPermanently)
	return nil
}
