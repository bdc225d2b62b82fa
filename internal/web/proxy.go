package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientAddr returns the player's address. Each proxy appends the address that
// connected to it to X-Forwarded-For, so the last entry that is not one of ours is
// the player's, and anything before it may be forged.
func (s *server) clientAddr(r *http.Request) netip.Addr {
	addr := parseAddr(r.RemoteAddr)
	if !s.isProxy(addr) {
		return addr
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		previous := parseAddr(strings.TrimSpace(hop))
		if !previous.IsValid() {
			break
		}
		if addr = previous; !s.isProxy(addr) {
			break
		}
	}
	return addr
}

// clientNetwork is what limits count by. One IPv6 subscriber has a whole /64.
func (s *server) clientNetwork(r *http.Request) netip.Addr {
	addr := s.clientAddr(r)
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// forwarded returns a header that only a proxy of ours may set. In a list, the
// first value is from the proxy that the player reached.
func (s *server) forwarded(r *http.Request, name string) string {
	value := r.Header.Get(name)
	if value == "" || !s.isProxy(parseAddr(r.RemoteAddr)) {
		return ""
	}
	first, _, _ := strings.Cut(value, ",")
	return strings.TrimSpace(first)
}

func (s *server) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// parseAddr reads an address with or without a port. Anything else gives the zero Addr.
func parseAddr(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(text)
	}
	return addr.Unmap().WithZone("")
}

// origin returns the scheme and host by which players reach the site.
func (s *server) origin(r *http.Request) string {
	if s.BaseURL != nil {
		return s.BaseURL.Scheme + "://" + s.BaseURL.Host
	}
	if s.overHTTPS(r) {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// overHTTPS reports whether the player reached the site over https. A proxy of
// ours knows. Otherwise the base URL tells, unless the request shows that it
// bypassed the proxy, as from another machine at home that names another host.
func (s *server) overHTTPS(r *http.Request) bool {
	if r.TLS != nil {
		return true
	}
	if scheme := s.forwarded(r, "X-Forwarded-Proto"); scheme != "" {
		return strings.EqualFold(scheme, "https")
	}
	if s.BaseURL == nil || s.BaseURL.Scheme != "https" {
		return false
	}
	// Browsers send Sec-Fetch-Site only to https sites and to localhost.
	return strings.EqualFold(r.Host, s.BaseURL.Host) || parseAddr(r.RemoteAddr).IsLoopback() ||
		r.Header.Get("Sec-Fetch-Site") != ""
}
