package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"

	"arachnid/internal/store"
)

// errLogged ends the program with a failure that is already in the log.
var errLogged = errors.New("see the log")

func (s *settings) logHandler(to io.Writer) slog.Handler {
	options := &slog.HandlerOptions{Level: slog.Level(s.LogLevel)}
	if s.LogFormat == "json" {
		return slog.NewJSONHandler(to, options)
	}
	return slog.NewTextHandler(to, options)
}

// logStart records what a host needs to see that the right site has started.
func (s *settings) logStart(log *slog.Logger, db *store.Store, listening net.Addr) {
	if u := db.Upgrade; u != nil {
		log.Info("upgraded the database", "from", u.From, "to", u.To, "backup", u.Backup)
	}
	dir, err := filepath.Abs(s.Data)
	if err != nil {
		dir = s.Data
	}
	log.Info("started", "version", buildVersion(), "listening", listening.String(), "data", dir,
		"new_database", db.Created, "password", s.Password != "")
}

// printReady writes the ready line at every log level, as JSON if the log is JSON.
func (s *settings) printReady(to io.Writer, listening net.Addr) {
	if s.LogFormat == "json" {
		slog.New(slog.NewJSONHandler(to, nil)).Info(s.readyLine(listening))
	} else {
		fmt.Fprintln(to, s.readyLine(listening))
	}
}

// readyLine gives an address that a person can open, which 0.0.0.0 is not.
func (s *settings) readyLine(listening net.Addr) string {
	const ready = "Arachnid is ready at "
	tcp := listening.(*net.TCPAddr)
	switch {
	case s.BaseURL.url != nil:
		return fmt.Sprintf(ready+"%s/ (listening on %s)", s.BaseURL.url, listening)
	case tcp.IP.IsUnspecified():
		return fmt.Sprintf(ready+"http://localhost:%d/ (listening on every interface)", tcp.Port)
	}
	return fmt.Sprintf(ready+"http://%s/", listening)
}
