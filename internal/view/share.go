package view

import (
	"arachnid/internal/game"
	"arachnid/templates"
)

// Share returns the text and link with which a player passes a game on. A win that is on a leaderboard becomes a challenge.
func Share(p templates.Page, t *game.Table) templates.Share {
	game := p.T("table.title", "variant", p.VariantName(t.View.Variant()), "deal", string(t.Deal))
	if !t.Proof.Daily.IsZero() {
		game = p.T("share.daily", "variant", p.VariantName(t.View.Variant()), "date", p.Date(t.Proof.Daily))
	}
	share := templates.Share{Path: Path(t)}
	link := share.Path
	if t.Win != nil && t.Win.Standing != nil && t.Win.Standing.Rank > 0 {
		link, share.Challenge = templates.ChallengePath(t.View.Variant(), t.Deal, t.Win.Standing.Player), true
	}
	text := func(key string, time, moves any) string {
		return p.T(key, "game", game, "time", time, "moves", moves) + "\n" + p.FullURL(link)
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
