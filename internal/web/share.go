package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
	"arachnid/templates"
)

func (s *server) shareRoutes(r chi.Router) {
	r.Get("/{variant}/{deal}/share", s.handle(s.shareShow))
}

func (s *server) shareShow(v *visit) error {
	variant, deal, err := dealInPath(v)
	if err != nil {
		return err
	}
	table, err := s.play.Table(v.ctx(), v.Visitor, variant, deal)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("share.title")
	return v.render(http.StatusOK, templates.SharePage(v.page, shareOf(v.page, table)))
}

func shareOf(p templates.Page, t *play.Table) templates.Share {
	game := p.T("table.title", "variant", p.VariantName(t.View.Variant()), "deal", string(t.Deal))
	if !t.Proof.Daily.IsZero() {
		game = p.T("share.daily", "variant", p.VariantName(t.View.Variant()), "date", p.Date(t.Proof.Daily))
	}
	share := templates.Share{Path: tablePath(t)}
	text := func(key string, time, moves any) string {
		return p.T(key, "game", game, "time", time, "moves", moves) + "\n" + p.FullURL(share.Path)
	}
	switch {
	case t.Win != nil && t.Clock.Elapsed == 0 && t.Win.Coached:
		share.Text = text("share.coached_untimed", nil, p.N("count.moves", t.Moves))
	case t.Win != nil && t.Clock.Elapsed == 0:
		share.Text = text("share.won_untimed", nil, p.N("count.moves", t.Moves))
	case t.Win != nil && t.Win.Coached:
		share.Text = text("share.coached", t.Clock.Elapsed, p.N("count.moves", t.Moves))
	case t.Win != nil:
		share.Text = text("share.won", t.Clock.Elapsed, p.N("count.moves", t.Moves))
	case t.Clock.Started:
		share.Text, share.Going = text("share.going", t.Clock.Elapsed, t.Moves), text("share.going", "{time}", "{moves}")
	default:
		share.Text, share.Going = text("share.fresh", nil, nil), text("share.going", "{time}", "{moves}")
	}
	return share
}
