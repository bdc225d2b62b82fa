package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

const healthTimeout = 4 * time.Second

type healthCommand struct {
	addrFlag
	Ready bool `help:"Also fail if a move cannot be saved, as on a full disk."`
}

func (c *healthCommand) Run(ctx context.Context, term terminal) error {
	host, port, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return fmt.Errorf("%s: %w", setting("addr"), err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	path := "/healthz"
	if c.Ready {
		path = "/readyz"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+path, nil)
	if err != nil {
		return err
	}
	// Unlike the default transport, this one ignores HTTP_PROXY, which containers often inherit.
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	reply, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the server does not answer: %w", err)
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		cause, _ := io.ReadAll(io.LimitReader(reply.Body, 300))
		return fmt.Errorf("%s answers %s: %q", request.URL, reply.Status, bytes.TrimSpace(cause))
	}
	_, err = fmt.Fprintln(term.out, "ok")
	return err
}
