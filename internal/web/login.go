package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/gorilla/sessions"

	"arachnid/internal/account"
	"arachnid/templates"
)

const maxLoginBytes = 320 // an email address fits

var (
	errBadLogin   = &problem{status: http.StatusBadRequest, key: "bad_login"}
	errProxyLogin = &problem{status: http.StatusConflict, key: "proxy_login"}
)

// login returns the name of the user whom a trusted proxy has signed in, or "".
func (s *server) login(r *http.Request) (string, error) {
	if s.AuthHeader == "" || !s.isProxy(parseAddr(r.RemoteAddr)) {
		return "", nil
	}
	values := r.Header.Values(s.AuthHeader)
	switch {
	case len(values) == 0:
		return "", nil
	// With two values, the proxy has added its own to one that the browser sent.
	case len(values) > 1 || len(values[0]) > maxLoginBytes:
		return "", errBadLogin
	}
	return strings.TrimSpace(values[0]), nil
}

// useLoginOrCookie makes a request act as the user whom a proxy has signed in, or else as its browser's current player.
func (s *server) useLoginOrCookie(req *request, session *sessions.Session) error {
	login, err := s.login(req.r)
	if err != nil {
		return err
	}
	if login == "" {
		req.page.SignedOut = browserOf(session).startsAfresh()
		return s.useBrowser(req, browserOf(session))
	}
	user, err := s.sessions.load(req.ctx(), account.LoginSession(s.SessionKey, login))
	if err != nil {
		return err
	}
	if first := &user.profiles[0]; first.Player == 0 {
		first.Name = account.NameOfLogin(login)
	}
	req.page.Login, req.cookieBrowser = strings.ToValidUTF8(login, "\uFFFD"), browserOf(session)
	return s.useBrowser(req, user)
}

// earlierGames lists the players that a signed-in user's browser had before, and that can be merged in.
func (s *server) earlierGames(req *request) (list []templates.EarlierGames, err error) {
	for _, profile := range req.cookieBrowser.profiles {
		games, err := s.app.Accounts.EarlierGames(req.ctx(), visitorOf(profile))
		if err != nil {
			return nil, err
		}
		if games == 0 {
			continue
		}
		listing, err := s.listingChange(req, visitorOf(profile), req.Visitor)
		if err != nil {
			return nil, err
		}
		list = append(list, templates.EarlierGames{Player: playerView(profile), Games: games, Listing: listing})
	}
	return list, nil
}

// offerEarlierGames points out the browser's earlier games while they outnumber the signed-in user's own.
func (s *server) offerEarlierGames(req *request) error {
	earlier, err := s.earlierGames(req)
	if err != nil || len(earlier) == 0 {
		return err
	}
	own, err := s.app.History.Count(req.ctx(), req.Visitor, nil)
	for _, e := range earlier {
		req.page.OfferEarlierGames = req.page.OfferEarlierGames || e.Games > own
	}
	return err
}

func (s *server) mergeEarlier(req *request) error {
	for _, profile := range req.cookieBrowser.profiles {
		if profile.ID != req.word("earlier") {
			continue
		}
		displaced, err := s.app.Accounts.MergeEarlier(req.ctx(), req.Visitor, profile)
		req.extendWriteDeadline()
		if err == nil {
			return req.redirect(linkedPath("merged_earlier", displaced))
		}
		if !errors.Is(err, account.ErrNoEarlierGames) && !errors.Is(err, account.ErrSignedOut) {
			return err
		}
	}
	// The form was sent twice, or from an old page. The Devices page shows what is left to merge.
	return req.redirect("/devices")
}
