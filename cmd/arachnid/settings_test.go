package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var updateDocs = flag.Bool("update-docs", false, "rewrite the table of settings in docs/hosting.md")

func parseSettings(t *testing.T, args ...string) (*settings, error) {
	t.Helper()
	c := new(commands)
	parser, err := newParser(c, terminal{out: io.Discard, err: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := parser.Parse(args); err != nil {
		return nil, err
	}
	return &c.Serve.settings, errors.Join(c.Serve.check(), c.Serve.loadPassword())
}

func TestDocsListEverySetting(t *testing.T) {
	parser, err := newParser(new(commands), terminal{})
	if err != nil {
		t.Fatal(err)
	}
	want := "| Flag | Variable | Default | Meaning |\n|---|---|---|---|\n"
	for _, f := range parser.Model.DefaultCmd.Flags {
		if len(f.Envs) != 1 || setting(f.Name) != fmt.Sprintf("--%s (%s)", f.Name, f.Envs[0]) {
			t.Fatalf("--%s has the variables %v, want %s", f.Name, f.Envs, setting(f.Name))
		}
		value := "none"
		if f.HasDefault {
			value = "`" + f.Default + "`"
		}
		want += fmt.Sprintf("| `--%s` | `%s` | %s | %s |\n", f.Name, f.Envs[0], value, f.Help)
	}

	const path = "../../docs/hosting.md"
	docs, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	table := regexp.MustCompile(`(?m)^\| Flag \|.*\n(\|.*\n)*`)
	if *updateDocs {
		if err := os.WriteFile(path, table.ReplaceAllLiteral(docs, []byte(want)), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, string(table.Find(docs))); diff != "" {
		t.Errorf("run go test ./cmd/arachnid -run TestDocs -update-docs (-want +got):\n%s", diff)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for _, arg := range []string{
		"--addr=8080", "--data=", "--password=  ", "--keep-backups=-1", "--time-zone=Mars/Olympus",
		"--base-url=example.org", "--base-url=ftp://example.org", "--base-url=https://", "--base-url=https://example.org/a b",
		"--base-url=https://example.org/?a=b", "--base-url=https://me@example.org", "--base-url=https://example.org/a;b",
		"--trusted-proxies=proxy.lan", "--trusted-proxies=10.0.0.0/33", "--log-level=loud", "--log-format=xml",
		"--memory=10MB", "--solver-cores=-1", "--solver-limit=0s", "--solver-limit=5", "--max-moves=0", "--max-form=big", "--max-form=10",
		"--max-header=1KiB", "--client-timeout=0s", "--request-rate=-1", "--request-burst=0", "--new-players=-1",
		"--min-free-space=-1", "--max-games=-1", "--auth-header=Remote-User", "--auth-header=Remote User", "--metrics-addr=9090", "--password-file=/no/such/file",
	} {
		name, _, _ := strings.Cut(arg, "=")
		if _, err := parseSettings(t, arg); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s gives %v", arg, err)
		}
	}
}

func TestAFlagWinsOverItsVariable(t *testing.T) {
	t.Setenv("ARACHNID_MAX_MOVES", "7")
	t.Setenv("ARACHNID_KEEP_BACKUPS", "2")
	t.Setenv("ARACHNID_BASE_URL", "")
	t.Setenv("ARACHNID_TRUSTED_PROXIES", "10.1.2.3/8, ::1 ,::ffff:192.0.2.1")
	s, err := parseSettings(t, "--max-moves", "9")
	if err != nil {
		t.Fatal(err)
	}
	if s.MaxMoves != 9 || s.KeepBackups != 2 || s.BaseURL.url != nil {
		t.Errorf("got %+v", s)
	}
	if got := fmt.Sprint(s.webConfig(slog.New(slog.DiscardHandler), nil).TrustedProxies); got != "[10.0.0.0/8 ::1/128 192.0.2.1/32]" {
		t.Errorf("the proxies are %s", got)
	}
}

func TestTheReadyLineGivesAnAddressToOpen(t *testing.T) {
	for _, c := range []struct{ listening, base, want string }{
		{"127.0.0.1:8080", "", "http://127.0.0.1:8080/"},
		{"[::1]:81", "", "http://[::1]:81/"},
		{"[::]:8080", "", "http://localhost:8080/"},
		{"0.0.0.0:8080", "", "http://localhost:8080/"},
		{"[::]:8080", " HTTPS://Example.org:443//cards/ ", "https://example.org/cards/"},
		{"[::]:8080", "http://example.org:8080/", "http://example.org:8080/"},
	} {
		s, err := parseSettings(t, "--base-url", c.base)
		if err != nil {
			t.Fatal(err)
		}
		got := s.readyLine(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.listening)))
		if !strings.Contains(got+" ", " at "+c.want+" ") {
			t.Errorf("on %s with the base URL %q: %s", c.listening, c.base, got)
		}
	}
}
