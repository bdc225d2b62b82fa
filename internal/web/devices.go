package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"arachnid/internal/play"
	"arachnid/templates"
)

var errNoDevice = &problem{status: http.StatusNotFound, key: "no_device"}

func (s *server) deviceRoutes(r chi.Router) {
	r.Get("/devices", s.handle(s.devicesPage))
	r.Post("/devices/code", s.handle(s.makeCode))
	r.Post("/devices/key", s.handle(s.makeKey))
	r.Get("/devices/{id}/sign-out", s.handle(s.confirmSignOut))
	r.Post("/devices/{id}/sign-out", s.handle(s.signOut))

	// A browser that restores a tab asks for these without their form, and a secret is shown only once.
	for _, path := range []string{"/devices/code", "/devices/key", "/devices/link", "/devices/join"} {
		r.Get(path, s.handle(func(v *visit) error { return v.redirect("/devices") }))
	}
}

func (s *server) devicesPage(v *visit) error {
	return s.renderDevices(v, http.StatusOK, templates.Devices{Done: v.query("done")})
}

func (s *server) renderDevices(v *visit, status int, view templates.Devices) error {
	held, err := s.play.Holdings(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	view.Holdings, view.Seed = s.holdingsView(held), rand.Text()
	v.page.Title = v.page.T("devices.title")
	return v.render(status, templates.DevicesPage(v.page, view))
}

func (s *server) holdingsView(held play.Holdings) templates.Holdings {
	view := templates.Holdings{Games: held.Games, KeyMade: s.local(held.KeyMade)}
	for _, d := range held.Devices {
		view.Devices = append(view.Devices, s.deviceView(d))
	}
	return view
}

func (s *server) deviceView(d play.Device) templates.Device {
	return templates.Device{
		ID: d.ID, Agent: d.Agent, Current: d.Current, Added: s.local(d.CreatedAt.Time()), Seen: s.local(d.SeenAt.Time()),
	}
}

func (s *server) local(t time.Time) time.Time { return t.In(s.play.Zone) }

func (s *server) makeCode(v *visit) error {
	code, err := s.play.NewLinkCode(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	v.page.Title = v.page.T("devices.code.title")
	return v.render(http.StatusOK, templates.CodePage(v.page, code))
}

func (s *server) makeKey(v *visit) error {
	key, err := s.play.NewKey(v.ctx(), v.Visitor, v.seed())
	if err != nil {
		return err
	}
	held, err := s.play.Holdings(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	view := templates.Key{Secret: key}
	if device, err := held.Device(v.field("sign_out")); err == nil {
		view.SignOut = device.ID
	}
	v.page.Title = v.page.T("devices.key.yours")
	return v.render(http.StatusOK, templates.KeyPage(v.page, view))
}

// seed is what makes a form that is sent twice show the same key.
func (v *visit) seed() string { return cmp.Or(v.field("seed"), rand.Text()) }

func (s *server) confirmSignOut(v *visit) error {
	held, err := s.play.Holdings(v.ctx(), v.Visitor)
	if err != nil {
		return err
	}
	device, err := held.Device(v.param("id"))
	if err != nil {
		return errNoDevice
	}
	v.page.Title = v.page.T("devices.sign_out.title")
	return v.render(http.StatusOK, templates.SignOutPage(v.page, templates.SignOut{
		Holdings: s.holdingsView(held), Device: s.deviceView(device), Last: held.OnLastDevice(), Seed: rand.Text(),
	}))
}

func (s *server) signOut(v *visit) error {
	switch err := s.play.SignOut(v.ctx(), v.Visitor, v.param("id"), v.field("warned") != ""); {
	case errors.Is(err, play.ErrLastDevice):
		return v.redirect(templates.SignOutPath(v.param("id")))
	case errors.Is(err, play.ErrNoSuchDevice):
		return errNoDevice
	case err != nil:
		return err
	}
	return v.redirect("/devices?done=signed_out")
}
