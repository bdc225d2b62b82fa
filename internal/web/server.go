// Package web is the site over HTTP: routes, sessions, headers and limits.
package web

import (
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"arachnid/internal/play"
)

// Config is how the site is set up.
type Config struct {
	Now        func() time.Time
	Log        *slog.Logger
	SessionKey []byte
	// BaseURL is where players reach the site. When nil, that is each request's own address.
	BaseURL *url.URL
}

type server struct {
	Config
	play      *play.Service
	sessions  *sessionStore
	crossSite *http.CrossOriginProtection
	base      string // the sub-path, with no slash at its end
}

// New returns the whole site.
func New(service *play.Service, rows SessionRows, config Config) (http.Handler, error) {
	s := &server{Config: config, play: service, crossSite: http.NewCrossOriginProtection()}
	if u := config.BaseURL; u != nil {
		s.base = strings.TrimRight(u.Path, "/")
		if err := s.crossSite.AddTrustedOrigin(u.Scheme + "://" + u.Host); err != nil {
			return nil, err
		}
	}
	s.sessions = newSessionStore(rows, config.SessionKey, s.base, config.Now)
	return s.routes(), nil
}

// origin returns the scheme and host by which players reach the site.
func (s *server) origin(r *http.Request) string {
	if s.BaseURL != nil {
		return s.BaseURL.Scheme + "://" + s.BaseURL.Host
	}
	if s.overHTTPS(r) {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func (s *server) overHTTPS(r *http.Request) bool {
	return r.TLS != nil || s.BaseURL != nil && s.BaseURL.Scheme == "https"
}
