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
	"arachnid/internal/player"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

// A request is an HTTP request, with who made it and the page that they would get.
type request struct {
	player.Visitor
	w    http.ResponseWriter
	r    *http.Request
	page templates.Page

	formBytes int64 // the limit for parseForm, or 0
}

// A handler answers a request, or returns an error for the error page.
type handler func(*request) error

// handle serves a page, or a POST of a small form, which it parses.
func (s *server) handle(h handler) http.HandlerFunc { return s.serve(h, (*request).parseForm) }

// serve is handle with another way to take in a POST's body, such as an upload's.
func (s *server) serve(h handler, readBody handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req := s.newRequest(w, r)
		err := s.identify(req, readBody)
		if err == nil {
			err = h(req)
		}
		if err != nil {
			s.fail(req, err)
		}
	}
}

func (s *server) newRequest(w http.ResponseWriter, r *http.Request) *request {
	return &request{w: w, r: r, page: templates.Page{Origin: s.origin(r), Base: s.base, Path: r.URL.Path}, formBytes: s.Limits.FormBytes}
}

// identify finds the request's player. Only a POST that passes every guard stores one.
func (s *server) identify(req *request, readBody handler) error {
	session, err := s.sessions.Get(req.r, s.sessions.name)
	if err != nil {
		return err
	}
	req.Visitor = player.Visitor{Session: session.ID, Player: rowOf(session).player}
	settings, err := s.app.Accounts.Prefs(req.ctx(), req.Visitor)
	req.usePrefs(settings)
	if err != nil {
		return err
	}

	posted := req.r.Method == http.MethodPost
	// A browser sends no cookie with another site's POST, so answering it with a
	// fresh one would replace the player's.
	if posted && s.crossSite.Check(req.r) != nil {
		return errCrossSite
	}
	due := s.sessions.due(session)
	if !posted && topLevel(req.r) || posted && due {
		session.Options.Secure = s.overHTTPS(req.r)
		if err := session.Save(req.r, req.w); err != nil {
			return err
		}
	}
	if !posted {
		return nil
	}
	if err := readBody(req); err != nil {
		return err
	}
	if session.IsNew {
		return errNoCookie
	}
	if req.Player == 0 {
		if err := s.admitPlayer(req); err != nil {
			return err
		}
	}
	if due {
		// The handler's own write will fail too, and tell the player.
		if err := s.sessions.keep(req.r, session); err != nil {
			s.Log.Error("could not store a session", "error", err)
		}
		req.Player = rowOf(session).player
	}
	return nil
}

// topLevel is false for what a page fetches by itself. Some of that comes
// without cookies, and must not be handed a new one.
func topLevel(r *http.Request) bool {
	dest := r.Header.Get("Sec-Fetch-Dest")
	return dest == "" || dest == "document"
}

func (req *request) usePrefs(settings prefs.Prefs) {
	req.page.Prefs = settings
	req.page.Locale = languageFor(settings.Language, req.r.Header.Get("Accept-Language"))
}

func (req *request) parseForm() error {
	limit := cmp.Or(req.formBytes, math.MaxInt32)
	if req.r.ContentLength > limit {
		return formTooLarge(limit)
	}
	req.r.Body = http.MaxBytesReader(req.w, req.r.Body, limit)
	err := req.r.ParseForm()
	if err == nil && strings.HasPrefix(req.r.Header.Get("Content-Type"), "multipart/") {
		err = req.r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return formTooLarge(limit)
	}
	if err != nil {
		return errBadForm
	}
	return nil
}

func (req *request) ctx() context.Context { return req.r.Context() }

// field returns a posted field, without spaces around it.
func (req *request) field(name string) string { return strings.TrimSpace(req.r.PostForm.Get(name)) }

// word is field in lower case, for a verb or a move, which may be typed in any.
func (req *request) word(name string) string { return strings.ToLower(req.field(name)) }

// query returns a parameter of the address, without spaces around it.
func (req *request) query(name string) string { return strings.TrimSpace(req.r.URL.Query().Get(name)) }

// param returns a part of the path.
func (req *request) param(name string) string { return chi.URLParam(req.r, name) }

// htmx reports whether a script asked, and wants only the changed parts.
func (req *request) htmx() bool { return req.r.Header.Get("Hx-Request") != "" }

// redirect answers 303 to a path of the site.
func (req *request) redirect(path string) error {
	req.w.Header().Set("Location", req.page.URL(path))
	req.w.Header().Set("Cache-Control", "no-store")
	req.w.WriteHeader(http.StatusSeeOther)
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
