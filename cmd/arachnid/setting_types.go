package main

import (
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"
)

// A baseURL is normalised as a browser's Origin header is, since the two are compared. Its url is nil when unset.
type baseURL struct{ url *url.URL }

// Any other character would be escaped differently in a cookie's path and in a link.
var plainPath = regexp.MustCompile(`^[A-Za-z0-9/._~-]*$`)

func (b *baseURL) UnmarshalText(text []byte) error {
	address := strings.TrimSpace(string(text))
	if address == "" {
		return nil
	}
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		return fmt.Errorf("%q is not an address such as https://example.org or https://example.org/cards", address)
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return fmt.Errorf("%q may hold only a scheme, a host and a path", u.Redacted())
	case !plainPath.MatchString(u.Path):
		return fmt.Errorf("the path %q may hold only Latin letters, digits and / . _ ~ -", u.Path)
	}
	host := strings.ToLower(u.Host)
	if u.Scheme == "https" {
		host = strings.TrimSuffix(host, ":443")
	} else {
		host = strings.TrimSuffix(host, ":80")
	}
	b.url = &url.URL{Scheme: u.Scheme, Host: host, Path: strings.TrimSuffix(path.Clean("/"+u.Path), "/")}
	return nil
}

// A network is written as 10.0.0.0/8, or as one address.
type network netip.Prefix

func (n *network) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(written)
	if err != nil {
		addr, err := netip.ParseAddr(written)
		if err != nil {
			return fmt.Errorf("%q is not an address such as 127.0.0.1, or a network such as 172.16.0.0/12", written)
		}
		prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
	}
	*n = network(prefix.Masked())
	return nil
}

// A logLevel is written as slog writes it, in any case.
type logLevel slog.Level

func (l *logLevel) UnmarshalText(text []byte) error {
	if (*slog.Level)(l).UnmarshalText([]byte(strings.TrimSpace(string(text)))) != nil {
		return fmt.Errorf("%q is not error, warn, info or debug", text)
	}
	return nil
}

// A logFormat is text or json, written in any case.
type logFormat string

func (f *logFormat) UnmarshalText(text []byte) error {
	if *f = logFormat(strings.ToLower(strings.TrimSpace(string(text)))); *f != "text" && *f != "json" {
		return fmt.Errorf("%q is not text or json", text)
	}
	return nil
}

// A byteSize is written as 4096, 16KiB or 50MB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(strings.TrimSpace(string(text)))
	if err != nil || size > math.MaxInt {
		return fmt.Errorf("%q is not a size such as 16KiB or 50MB", text)
	}
	*b = byteSize(size)
	return nil
}

func (b byteSize) String() string { return humanize.IBytes(uint64(b)) }
