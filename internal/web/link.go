package web

import (
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
	"arachnid/internal/secret"
	"arachnid/templates"
)

var (
	wrongCodesFromOne = Rate{PerSecond: 1.0 / 60, Burst: 10}
	// In a code's life this allows 900 guesses, among 10^12 codes.
	wrongCodesFromAll = Rate{PerSecond: 1, Burst: 300}
)

// A linker serves the device that is being linked.
type linker struct {
	*server
	codes, keys *guessLimit
}

// A secretHandler answers a visit that has brought a good code or key.
type secretHandler func(*visit, secret.Secret) error

func (s *server) linkRoutes(r chi.Router) {
	l := linker{
		server: s,
		codes:  newGuessLimit(wrongCodesFromOne, wrongCodesFromAll),
		// A key cannot be guessed, so nobody's guessing may shut its owner out.
		keys: newGuessLimit(wrongCodesFromOne, Rate{}),
	}
	r.Get("/devices/link/{code}", s.handle(l.withSecret(l.preview)))
	// What is typed is posted, to keep a key out of the browser's history.
	r.Post("/devices/link", s.handle(l.withSecret(l.preview)))
	r.Post("/devices/join", s.handle(l.withSecret(l.join)))
}

// withSecret is the one way by which a code or key is looked up, so every guess is counted.
func (l linker) withSecret(h secretHandler) handler {
	return func(v *visit) (err error) {
		typed := v.param("code") + v.field("code")
		// The page's own address is repeated in its head.
		v.page.Path = "/devices"
		refuse := func(status int, key string, args ...any) error {
			return l.renderDevices(v, status, templates.Devices{Typed: typed, Refusal: v.page.T("devices.enter."+key, args...)})
		}
		given, wellFormed := secret.Parse(typed)
		limit, unknown := l.codes, "bad_code"
		if given.IsKey() {
			limit, unknown = l.keys, "bad_key"
		}
		_, wait := limit.try(l.clientNetwork(v.r), l.Now(), func() bool {
			err = l.play.CheckSecret(v.ctx(), v.Visitor, given)
			return !errors.Is(err, play.ErrBadSecret)
		})
		switch {
		case wait > 0:
			p := l.tooSoon(v, errTooManyGuesses, wait)
			return refuse(p.status, "wait", p.args...)
		case !wellFormed:
			return refuse(http.StatusUnprocessableEntity, "malformed")
		case err == nil:
			err = h(v, given)
		}
		if errors.Is(err, play.ErrBadSecret) {
			return refuse(http.StatusUnprocessableEntity, unknown)
		}
		return err
	}
}

func (l linker) preview(v *visit, given secret.Secret) error {
	return l.renderLink(v, http.StatusOK, given)
}

func (l linker) renderLink(v *visit, status int, given secret.Secret) error {
	link, err := l.play.PreviewLink(v.ctx(), v.Visitor, given)
	if err != nil {
		return err
	}
	if link.Linked {
		return v.redirect("/devices?done=already")
	}
	v.page.Title = v.page.T("devices.link.title")
	return v.render(status, templates.LinkPage(v.page, templates.Link{
		Secret: given, Seed: rand.Text(), TheirGames: link.TheirGames, Own: l.holdingsView(link.Own),
		Unchosen: status != http.StatusOK,
	}))
}

func (l linker) join(v *visit, given secret.Secret) error {
	joined, err := l.play.Join(v.ctx(), v.Visitor, given, play.Choice(v.field("games")), v.seed())
	if errors.Is(err, play.ErrMustChoose) {
		return l.renderLink(v, http.StatusUnprocessableEntity, given)
	}
	if err != nil {
		return err
	}
	v.allowReply()
	if joined.Key == "" {
		return v.redirect("/devices?done=linked")
	}
	// Nothing may keep the key from being shown, so a failure leaves the old settings on this page.
	if settings, err := l.play.Prefs(v.ctx(), play.Visitor{Player: joined.Player}); err == nil {
		v.usePrefs(settings)
	}
	v.page.Title = v.page.T("devices.key.left_title")
	return v.render(http.StatusOK, templates.KeyPage(v.page, templates.Key{Secret: joined.Key, Left: true}))
}
