package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/klauspost/compress/gzip"
)

// A client is one connection. It does as little as it can, since it shares the
// server's cores: net/http's client costs more than an empty handler.
type client struct {
	conn    net.Conn
	in      *bufio.Reader
	request []byte
	body    bytes.Buffer
	gzipped bool
	unzip   gzip.Reader
	text    bytes.Buffer
}

const replyTimeout = 30 * time.Second

func dial(addr string) (*client, error) {
	conn, err := net.Dial("tcp", addr)
	return &client{conn: conn, in: bufio.NewReaderSize(conn, 16<<10)}, err
}

// send posts a form or an outbox, or with neither gets a page. It
// fails on any status but 200, and returns the cookie if the reply sets one.
func (c *client) send(path, cookie, form string) (setCookie string, err error) {
	r := c.request[:0]
	add := func(parts ...string) {
		for _, part := range parts {
			r = append(r, part...)
		}
	}
	if form == "" {
		add("GET ", path, " HTTP/1.1\r\n")
	} else {
		add("POST ", path, " HTTP/1.1\r\nHX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n",
			"Content-Length: ", strconv.Itoa(len(form)), "\r\n")
	}
	add("Host: localhost\r\nAccept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\nCookie: ", cookie, "\r\n\r\n", form)
	c.request = r

	if err := c.conn.SetDeadline(time.Now().Add(replyTimeout)); err != nil {
		return "", err
	}
	if _, err := c.conn.Write(r); err != nil {
		return "", err
	}
	reply, err := http.ReadResponse(c.in, nil)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	c.body.Reset()
	if _, err := c.body.ReadFrom(reply.Body); err != nil {
		return "", err
	}
	if reply.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s %s: %s", path, form, reply.Status)
	}
	c.gzipped = reply.Header.Get("Content-Encoding") == "gzip"
	for _, cookie := range reply.Cookies() {
		setCookie = cookie.Name + "=" + cookie.Value
	}
	return setCookie, nil
}

// The revision is within this many compressed bytes of a reply's start, so the rest need not be decompressed.
const prefixBytes = 384

// rev returns the revision in the last reply.
func (c *client) rev() (string, error) {
	for _, size := range []int{prefixBytes, c.body.Len()} {
		_, after, _ := bytes.Cut(c.decompress(size), []byte(`name="rev" value="`))
		if rev, _, found := bytes.Cut(after, []byte(`"`)); found {
			return string(rev), nil
		}
	}
	return "", fmt.Errorf("the reply has no revision: %.200s", c.decompress(c.body.Len()))
}

// contains reports whether the last reply holds the text.
func (c *client) contains(text string) bool {
	return bytes.Contains(c.decompress(c.body.Len()), []byte(text))
}

// decompress returns the text in the first size bytes of the last reply.
func (c *client) decompress(size int) []byte {
	prefix := c.body.Bytes()[:min(size, c.body.Len())]
	if !c.gzipped {
		return prefix
	}
	c.text.Reset()
	if c.unzip.Reset(bytes.NewReader(prefix)) == nil {
		_, _ = io.Copy(&c.text, struct{ io.Reader }{&c.unzip}) // the input is cut short on purpose
	}
	return c.text.Bytes()
}
