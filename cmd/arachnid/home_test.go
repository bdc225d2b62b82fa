package main

import (
	"os"
	"path/filepath"
	"testing"

	"arachnid/internal/store"
)

func TestATildeIsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(t.TempDir())
	// This is where an earlier release put a site that was given --data '~/old'.
	if err := os.MkdirAll(filepath.Join("~", "old", store.FileName), 0o700); err != nil {
		t.Fatal(err)
	}
	for written, want := range map[string]string{"~/x": filepath.Join(home, "x"), "~": home, "~x": "~x", "a/~": "a/~", "~/old": "~/old"} {
		if s, err := parseSettings(t, "--data", written); err != nil || s.Data != want {
			t.Errorf("--data %s gives %+v, %v", written, s, err)
		}
	}
	t.Setenv("ARACHNID_DATA", "~/y")
	if s, err := parseSettings(t); err != nil || s.Data != filepath.Join(home, "y") {
		t.Errorf("the variable gives %+v, %v", s, err)
	}
}
