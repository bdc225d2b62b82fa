package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/alecthomas/kong"

	"arachnid/internal/play"
	"arachnid/internal/store"
	"arachnid/internal/web"
)

const (
	dailyAhead = 3
	// With requestGrace, this keeps a stop under five seconds.
	closeGrace = 700 * time.Millisecond
	// Most of a busy server's heap is games in progress, which live long, so Go's
	// default of 100 would double its memory for little gain in speed.
	gcPercent = 50
)

type serveCommand struct{ settings }

func (c *serveCommand) Run(ctx context.Context, term terminal, parsed *kong.Context) (err error) {
	if err := c.check(); err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	log := c.logger(term.err)
	// A misspelt password would leave the site open. It cannot stop the start, as Kubernetes sets such variables itself.
	if unknown := unknownVariables(parsed.Model); len(unknown) > 0 {
		log.Warn("these variables are not settings, and are ignored (see arachnid help serve)", "names", unknown)
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w\nChoose another address with %s", err, setting("addr"))
	}
	defer listener.Close()

	db, err := store.Open(ctx, c.Data)
	if err != nil {
		return adviseOnData(err, c.Data)
	}
	if u := db.Upgrade; u != nil {
		log.Info("upgraded the database", "from", u.From, "to", u.To, "backup", u.Backup)
	}
	key, err := db.SessionKey(ctx)
	if err != nil {
		return errors.Join(adviseOnData(err, c.Data), db.Close())
	}

	ctx, stop := context.WithCancel(ctx)
	service := play.New(db, c.playConfig(log))
	var housekeeping sync.WaitGroup
	housekeeping.Go(func() { c.keepHouse(ctx, db, log) })
	defer func() {
		stop()
		err = errors.Join(err, within(closeGrace, func() error {
			housekeeping.Wait()
			service.Close()
			return db.Close()
		}))
	}()

	site, err := web.New(service, db, c.webConfig(log, key))
	if err != nil {
		return err
	}
	fmt.Fprintln(term.out, c.greeting(listener.Addr()))
	return c.serveHTTP(ctx, listener, site, log)
}

// within stops waiting for work after that long. Closing need not finish: the
// database's log makes a sudden end safe.
func within(limit time.Duration, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return nil
	}
}

func (s *settings) logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: slog.Level(s.LogLevel)}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}

func (s *settings) playConfig(log *slog.Logger) play.Config {
	cores := s.SolverCores
	if cores == 0 {
		cores = min(max(runtime.GOMAXPROCS(0)/4, 1), 4)
	}
	return play.Config{
		Now: time.Now, Log: log, MaxMoves: s.MaxMoves, SolverCores: cores, SolverLimit: s.SolverLimit,
		Zone: s.TimeZone.Location, DailyAhead: dailyAhead,
	}
}

func (s *settings) webConfig(log *slog.Logger, sessionKey []byte) web.Config {
	config := web.Config{
		Now: time.Now, Log: log, SessionKey: sessionKey, BaseURL: s.BaseURL.url, Password: s.Password,
		Limits: web.Limits{
			FormBytes:   int64(s.MaxForm),
			ImportBytes: int64(s.MaxImport),
			Requests:    web.Rate{PerSecond: float64(s.RequestRate), Burst: s.RequestBurst},
			NewPlayers:  web.PerHour(s.NewPlayers),
		},
	}
	for _, proxy := range s.TrustedProxies {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(proxy))
	}
	return config
}

// greeting gives an address that a person can open, which 0.0.0.0 is not.
func (s *settings) greeting(listening net.Addr) string {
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
