package view

import (
	"arachnid/internal/game"
	"arachnid/templates"
)

// Share returns the text and link with which a player passes a game on.
func Share(p templates.Page, t *game.Table) templates.Share {
	game := p.T("table.title", "variant", p.VariantName(t.View.Variant()), "deal", string(t.Deal))
	if !t.Proof.Daily.IsZero() {
		game = p.T("share.daily", "variant", p.VariantName(t.View.Variant()), "date", p.Date(t.Proof.Daily))
	}
	share := templates.Share{Path: Path(t)}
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
