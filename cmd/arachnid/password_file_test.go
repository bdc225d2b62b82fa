package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func setPasswordFile(t *testing.T, text string) {
	path := filepath.Join(t.TempDir(), "password")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ARACHNID_PASSWORD_FILE", path)
}

func TestThePasswordMayComeFromAFile(t *testing.T) {
	for _, text := range []string{"a b", "a b\n", " a b\r\n\r\n", "\uFEFFa b", "\xff\xfea\x00 \x00b\x00\r\x00\n\x00"} {
		setPasswordFile(t, text)
		if s, err := parseSettings(t); err != nil || s.Password != "a b" {
			t.Errorf("%q gives %q, %v", text, s.Password, err)
		}
	}
	if _, err := parseSettings(t, "--password", "other"); err == nil || !strings.Contains(err.Error(), "not both") {
		t.Errorf("two passwords give %v", err)
	}
}

func TestAnUnusablePasswordFileStopsTheStart(t *testing.T) {
	for _, text := range []string{"", " \n", "sesame\nsesame", "sesame\xff", strings.Repeat("sesame", 1000)} {
		setPasswordFile(t, text)
		if _, err := parseSettings(t); err == nil || !strings.Contains(err.Error(), "ARACHNID_PASSWORD_FILE") || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%.20q gives %v", text, err)
		}
	}
}
