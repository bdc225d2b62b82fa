package main

import (
	"strings"
	"testing"
)

func TestRestoreOfAFolderAsksForOneBackup(t *testing.T) {
	_, err := runWithInput(t, "", "restore", "--data", t.TempDir(), t.TempDir())
	if err == nil || !strings.Contains(err.Error(), "is a folder: name one backup") {
		t.Errorf("got %v", err)
	}
}
