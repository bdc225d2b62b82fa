package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"time"

	"arachnid/internal/play"
	"arachnid/internal/store"
	"arachnid/internal/web"
)

const (
	shutdownGrace = 4 * time.Second
	dailyAhead    = 3
)

type serveCommand struct {
	Addr        string        `env:"ARACHNID_ADDR" default:"127.0.0.1:8080" help:"The address and port to listen on."`
	Data        string        `env:"ARACHNID_DATA" default:"data" help:"The folder for the database."`
	BaseURL     *url.URL      `env:"ARACHNID_BASE_URL" help:"The address at which players reach the site."`
	MaxMoves    int           `env:"ARACHNID_MAX_MOVES" default:"5000" help:"The most moves in one game."`
	SolverCores int           `env:"ARACHNID_SOLVER_CORES" help:"The searches that may run at once, each on one core and in at most 256 MB. 0 takes a quarter of the cores, from 1 to 4."`
	SolverLimit time.Duration `env:"ARACHNID_SOLVER_LIMIT" default:"5s" help:"How long the coach may think about one position."`
	TimeZone    timeZone      `env:"ARACHNID_TIME_ZONE" default:"Local" help:"Where the day turns at midnight, such as Europe/Berlin. Local is the system's zone."`
}

func (c *serveCommand) Run(ctx context.Context, term terminal) (err error) {
	log := slog.New(slog.NewTextHandler(term.err, nil))
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr or ARACHNID_ADDR", err)
	}
	defer listener.Close()

	db, err := store.Open(ctx, c.Data)
	if err != nil {
		return fmt.Errorf("%w: choose another folder with --data or ARACHNID_DATA", err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	key, err := db.SessionKey(ctx)
	if err != nil {
		return err
	}

	if c.SolverCores == 0 {
		c.SolverCores = min(max(runtime.GOMAXPROCS(0)/4, 1), 4)
	}
	service := play.New(db, play.Config{
		Now: time.Now, Log: log, MaxMoves: c.MaxMoves, SolverCores: c.SolverCores, SolverLimit: c.SolverLimit,
		Zone: c.TimeZone.Location, DailyAhead: dailyAhead,
	})
	defer service.Close()
	site, err := web.New(service, db, web.Config{Now: time.Now, Log: log, SessionKey: key, BaseURL: c.BaseURL})
	if err != nil {
		return err
	}

	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Fprintf(term.out, "Arachnid is ready at http://%s/\n", listener.Addr())

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
