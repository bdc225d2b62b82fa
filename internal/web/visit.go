package web

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/engine"
	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

// A visit is one request, with who made it and the page that they would get.
type visit struct {
	play.Visitor
	w    http.ResponseWriter
	r    *http.Request
	page templates.Page

	formBytes int64 // the limit for parseForm, or 0
}

// A handler answers a visit, or returns an error for the error page.
type handler func(*visit) error

// handle serves a page, or a POST of a small form, which it parses.
func (s *server) handle(h handler) http.HandlerFunc { return s.serve(h, (*visit).parseForm) }

// serve is handle with another way to take in a POST's body, such as an upload's.
func (s *server) serve(h handler, readBody handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(w, r)
		err := s.identify(v, readBody)
		if err == nil {
			err = h(v)
		}
		if err != nil {
			s.fail(v, err)
		}
	}
}

func (s *server) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	return &visit{w: w, r: r, page: templates.Page{Origin: s.origin(r), Base: s.base, Path: r.URL.Path}, formBytes: s.Limits.FormBytes}
}

// identify finds the visit's player. Only a POST that passes every guard stores one.
func (s *server) identify(v *visit, readBody handler) error {
	session, err := s.sessions.New(v.r, s.sessions.name)
	if err != nil {
		return err
	}
	v.Visitor = play.Visitor{Session: session.ID, Player: rowOf(session).player}
	settings, err := s.play.Prefs(v.ctx(), v.Visitor)
	v.usePrefs(settings)
	if err != nil {
		return err
	}

	posted := v.r.Method == http.MethodPost
	// A browser sends no cookie with another site's POST, so answering it with a
	// fresh one would replace the player's.
	if posted && s.crossSite.Check(v.r) != nil {
		return errCrossSite
	}
	due := s.sessions.due(session)
	if !posted && topLevel(v.r) || posted && due {
		session.Options.Secure = s.overHTTPS(v.r)
		if err := session.Save(v.r, v.w); err != nil {
			return err
		}
	}
	if !posted {
		return nil
	}
	if err := readBody(v); err != nil {
		return err
	}
	if session.IsNew {
		return errNoCookie
	}
	if v.Player == 0 {
		if err := s.admitPlayer(v); err != nil {
			return err
		}
	}
	if due {
		// The handler's own write will fail too, and tell the player.
		if err := s.sessions.keep(v.r, session); err != nil {
			s.Log.Error("could not store a session", "error", err)
		}
		v.Player = rowOf(session).player
	}
	return nil
}

// topLevel is false for what a page fetches by itself. Some of that comes
// without cookies, and must not be handed a new one.
func topLevel(r *http.Request) bool {
	dest := r.Header.Get("Sec-Fetch-Dest")
	return dest == "" || dest == "document"
}

func (v *visit) usePrefs(settings prefs.Prefs) {
	v.page.Prefs = settings
	v.page.Locale = languageFor(settings.Language, v.r.Header.Get("Accept-Language"))
}

func (v *visit) parseForm() error {
	limit := cmp.Or(v.formBytes, math.MaxInt32)
	if v.r.ContentLength > limit {
		return formTooLarge(limit)
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	err := v.r.ParseForm()
	if err == nil && strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		err = v.r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return formTooLarge(limit)
	}
	if err != nil {
		return errBadForm
	}
	return nil
}

func (v *visit) ctx() context.Context { return v.r.Context() }

// field returns a posted field, without spaces around it.
func (v *visit) field(name string) string { return strings.TrimSpace(v.r.PostForm.Get(name)) }

// word is field in lower case, for a verb or a move, which may be typed in any.
func (v *visit) word(name string) string { return strings.ToLower(v.field(name)) }

// query returns a parameter of the address, without spaces around it.
func (v *visit) query(name string) string { return strings.TrimSpace(v.r.URL.Query().Get(name)) }

// param returns a part of the path.
func (v *visit) param(name string) string { return chi.URLParam(v.r, name) }

// htmx reports whether a script asked, and wants only the changed parts.
func (v *visit) htmx() bool { return v.r.Header.Get("Hx-Request") != "" }

// redirect answers 303 to a path of the site.
func (v *visit) redirect(path string) error {
	v.w.Header().Set("Location", v.page.URL(path))
	v.w.Header().Set("Cache-Control", "no-store")
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}

// variantNamed returns a variant, or the problem that lists them.
func variantNamed(id string) (*engine.Variant, error) {
	variant, err := engine.FindVariant(id)
	if err != nil {
		return nil, errNotFound
	}
	return variant, nil
}

// dealNumbered returns a deal, or the problem that gives the range.
func dealNumbered(text string) (engine.Deal, error) {
	deal, err := engine.ParseDeal(text)
	if err != nil {
		return "", errBadDeal
	}
	return deal, nil
}
