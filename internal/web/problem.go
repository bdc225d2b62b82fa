package web

import (
	"errors"
	"net/http"
	"runtime/debug"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/templates"
)

// A problem is an error that is fit for a player to read. Its words are the
// catalogue's problem.KEY.title and problem.KEY.text. Any other error is masked.
type problem struct {
	status int
	key    string
	args   []any
}

func (p *problem) Error() string { return p.key }

var (
	errNotFound   = &problem{status: http.StatusNotFound, key: "not_found"}
	errBadDeal    = &problem{status: http.StatusNotFound, key: "bad_deal"}
	errNoGame     = &problem{status: http.StatusNotFound, key: "no_game"}
	errMethod     = &problem{status: http.StatusMethodNotAllowed, key: "method"}
	errBadForm    = &problem{status: http.StatusBadRequest, key: "bad_form"}
	errNoCookie   = &problem{status: http.StatusBadRequest, key: "no_cookie"}
	errCrossSite  = &problem{status: http.StatusForbidden, key: "cross_site"}
	errSignedOut  = &problem{status: http.StatusConflict, key: "signed_out"}
	errUnfinished = &problem{status: http.StatusServiceUnavailable, key: "unfinished"}
	errNotSaved   = &problem{status: http.StatusServiceUnavailable, key: "not_saved"}
	errInternal   = &problem{status: http.StatusInternalServerError, key: "internal"}
)

// fail answers with the error page, or to a script with the words alone.
func (s *server) fail(v *visit, err error) {
	p, fit := errors.AsType[*problem](err)
	switch {
	case fit:
	case errors.Is(err, play.ErrUnfinished):
		p = errUnfinished
	case errors.Is(err, play.ErrNotSaved):
		p = errNotSaved
	case errors.Is(err, play.ErrNoSuchGame):
		p = errNoGame
	case errors.Is(err, play.ErrSignedOut):
		p = errSignedOut
	case v.ctx().Err() != nil:
		return
	default:
		p = errInternal
		s.Log.Error("a request failed", "method", v.r.Method, "route", route(v.r), "error", err)
	}
	if v.page.Locale == nil {
		v.usePrefs(prefs.Prefs{})
	}
	if p.status == http.StatusRequestEntityTooLarge {
		// Otherwise the server would read the rest of the body before it answered.
		v.w.Header().Set("Connection", "close")
	}
	page := v.page
	page.Title, page.Description, page.Public = page.T("problem."+p.key+".title", p.args...), "", false
	text := page.T("problem."+p.key+".text", p.args...)
	if v.htmx() || v.render(p.status, templates.Problem(page, text, p.status == http.StatusNotFound)) != nil {
		v.w.Header().Set("Cache-Control", "no-store")
		http.Error(v.w, text, p.status)
	}
}

// handleProblem answers a request that has no route. It sets no cookie, and stores nothing.
func (s *server) handleProblem(p *problem) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(w, r)
		// Without the player's settings the page still serves.
		if session, err := s.sessions.New(r, s.sessions.name); err == nil {
			settings, _ := s.play.Prefs(r.Context(), play.Visitor{Player: rowOf(session).player})
			v.usePrefs(settings)
		}
		s.fail(v, p)
	}
}

func (s *server) recoverPanic(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
				panic(cause)
			}
			s.Log.Error("panic in a request", "route", route(r), "cause", cause, "stack", string(debug.Stack()))
			s.fail(s.newVisit(w, r), errInternal)
		}()
		next.ServeHTTP(w, r)
	})
}

// route names a request for the log by its pattern, since a path can hold a code.
func route(r *http.Request) string { return chi.RouteContext(r.Context()).RoutePattern() }
