package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/account"
	"arachnid/templates"
)

var errNoDevice = &problem{status: http.StatusNotFound, key: "no_device"}

func (s *server) deviceRoutes(r chi.Router) {
	r.Get("/devices", s.handle(s.devicesPage))
	r.Post("/devices/code", s.handle(s.makeCode))
	r.Post("/devices/key", s.handle(s.makeKey))
	r.Post("/devices/merge", s.handle(s.mergeEarlier))
	r.Get("/devices/{id}/sign-out", s.handle(s.confirmSignOut))
	r.Post("/devices/{id}/sign-out", s.handle(s.signOut))

	// A browser that restores a tab asks for these without their form, and a secret is shown only once.
	for _, path := range []string{"/devices/code", "/devices/key", "/devices/link", "/devices/join"} {
		r.Get(path, s.handle(func(req *request) error { return req.redirect("/devices") }))
	}
}

func (s *server) devicesPage(req *request) error {
	return s.renderDevices(req, http.StatusOK, templates.Devices{Done: req.query("done")})
}

func (s *server) renderDevices(req *request, status int, view templates.Devices) error {
	held, err := s.app.Accounts.Summary(req.ctx(), req.Visitor)
	if err != nil {
		return err
	}
	if view.Earlier, err = s.earlierGames(req); err != nil {
		return err
	}
	view.Holdings, view.Seed = s.holdingsView(held), rand.Text()
	req.page.Title = req.page.T("devices.title")
	return req.render(status, templates.DevicesPage(req.page, view))
}

func (s *server) holdingsView(held account.Summary) templates.Holdings {
	view := templates.Holdings{Games: held.Games, KeyMade: s.local(held.KeyMade)}
	for _, d := range held.Devices {
		view.Devices = append(view.Devices, s.deviceView(d))
	}
	return view
}

func (s *server) deviceView(d account.Device) templates.Device {
	return templates.Device{
		ID: d.ID, Agent: d.Agent, Login: d.Login, Current: d.Current, Added: s.local(d.CreatedAt.Time()), Seen: s.local(d.SeenAt.Time()),
	}
}

func (s *server) local(t time.Time) time.Time { return t.In(s.app.Zone) }

func (s *server) makeCode(req *request) error {
	code, err := s.app.Accounts.NewLinkCode(req.ctx(), req.Visitor)
	if err != nil {
		return err
	}
	req.page.Title = req.page.T("devices.code.title")
	return req.render(http.StatusOK, templates.CodePage(req.page, code))
}

func (s *server) makeKey(req *request) error {
	key, err := s.app.Accounts.NewKey(req.ctx(), req.Visitor, req.seed())
	if err != nil {
		return err
	}
	held, err := s.app.Accounts.Summary(req.ctx(), req.Visitor)
	if err != nil {
		return err
	}
	view := templates.Key{Secret: key}
	if device, err := held.Device(req.field("sign_out")); err == nil {
		view.SignOut = device.ID
	}
	req.page.Title = req.page.T("devices.key.yours")
	return req.render(http.StatusOK, templates.KeyPage(req.page, view))
}

// seed is what makes a form that is sent twice show the same key.
func (req *request) seed() string { return cmp.Or(req.field("seed"), rand.Text()) }

func (s *server) confirmSignOut(req *request) error {
	held, err := s.app.Accounts.Summary(req.ctx(), req.Visitor)
	if err != nil {
		return err
	}
	device, err := held.Device(req.param("id"))
	if err != nil {
		return errNoDevice
	}
	if device.Login != "" {
		return errProxyLogin
	}
	req.page.Title = req.page.T("devices.sign_out.title")
	return req.render(http.StatusOK, templates.SignOutPage(req.page, templates.SignOut{
		Holdings: s.holdingsView(held), Device: s.deviceView(device), Last: held.OnLastDevice(), Seed: rand.Text(),
	}))
}

func (s *server) signOut(req *request) error {
	switch err := s.app.Accounts.SignOut(req.ctx(), req.Visitor, req.param("id"), req.field("warned") != ""); {
	case errors.Is(err, account.ErrLastDevice):
		return req.redirect(templates.SignOutPath(req.param("id")))
	case errors.Is(err, account.ErrNoSuchDevice):
		return errNoDevice
	case err != nil:
		return err
	}
	return s.redirectAfterRemoval(req, "removed", "/devices?done=signed_out")
}
