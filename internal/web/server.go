// Package web is the site over HTTP: routes, sessions, headers and limits.
package web

import (
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"arachnid/internal/app"
)

// Config is how the site is set up.
type Config struct {
	Now        func() time.Time
	Log        *slog.Logger
	SessionKey []byte
	// BaseURL is where players reach the site. When nil, that is each request's own address.
	BaseURL *url.URL
	// TrustedProxies are the only peers whose forwarded headers count.
	TrustedProxies []netip.Prefix
	// AuthHeader, unless empty, is the header in which a trusted proxy names the user that it has signed in.
	AuthHeader string
	// Password, unless empty, must be given once in each browser.
	Password string
	Limits   Limits
}

type server struct {
	Config
	app       *app.App
	sessions  *sessionStore
	crossSite *http.CrossOriginProtection
	limiter   *limiter
	base      string // the sub-path, with no slash at its end
}

// New returns the whole site.
func New(services *app.App, rows SessionRows, config Config) (http.Handler, error) {
	s := &server{Config: config, app: services, crossSite: http.NewCrossOriginProtection(), limiter: newLimiter(config.Limits)}
	if u := config.BaseURL; u != nil {
		s.base = strings.TrimRight(u.Path, "/")
		if err := s.crossSite.AddTrustedOrigin(u.Scheme + "://" + u.Host); err != nil {
			return nil, err
		}
	}
	s.sessions = newSessionStore(rows, config.SessionKey, s.base)
	return s.routes(), nil
}
