package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
)

// measureMoves compares whole moves with a handler that does nothing.
func (b *bench) measureMoves(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	empty, err := start(ctx, self, "--serve-empty")
	if err != nil {
		return err
	}
	defer empty.stop()

	posters := slices.Repeat([]actor{poster{}}, b.Connections)
	for _, way := range []struct {
		name    string
		players []actor
	}{{"Move as a form", b.newPlayers(b.Connections)}, {"Move from an outbox", b.newOutboxPlayers(b.Connections)}} {
		nothing, moves, err := b.compare(
			func() (result, error) { return round(ctx, empty, posters, b.Connections, b.Round) },
			func() (result, error) { return round(ctx, b.site, way.players, b.Connections, b.Round) })
		if err != nil {
			return err
		}
		report("Empty chi handler", "%v", nothing)
		report(way.name, "%v", moves)
		report("", "%.1f%% of the empty handler's rate, %.1f times its p99, %d bytes a reply",
			100*moves.perSecond/nothing.perSecond, ratio(moves.p99, nothing.p99), moves.bytes)
	}
	return nil
}

// A poster sends a request of a move's shape and size.
type poster struct{}

var someCookie = "arachnid_000000=" + strings.Repeat("x", 120)

func (poster) prepare(*client) error { return nil }

func (poster) move(c *client) error {
	_, err := c.send("/spider-4/100001", someCookie, "move=1%3E2%3A1&rev=000000000000")
	return err
}

// serveEmpty runs in a process of its own, as the site does.
func serveEmpty() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	r := chi.NewRouter()
	r.Post("/{variant}/{deal}", func(http.ResponseWriter, *http.Request) {})
	fmt.Printf("http://%s/\n", listener.Addr())
	return (&http.Server{Handler: r, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
