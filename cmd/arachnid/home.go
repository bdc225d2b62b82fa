package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"arachnid/internal/store"
)

// decodeHomePath reads a field tagged type:"home". A shell leaves ~ as it is inside
// quotes and after "--data=", and so do systemd and files of variables.
func decodeHomePath(ctx *kong.DecodeContext, target reflect.Value) error {
	var path string
	if err := ctx.Scan.PopValueInto("path", &path); err != nil {
		return err
	}
	path, err := expandHome(path)
	target.SetString(path)
	return err
}

func expandHome(path string) (string, error) {
	rest, ok := strings.CutPrefix(path, "~")
	if !ok || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path, nil
	}
	// Earlier releases made a folder named ~. A site that is in one stays there.
	if _, err := os.Stat(filepath.Join(path, store.FileName)); err == nil {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("%q starts with ~, but %w: give the full path", path, err)
	}
	return filepath.Join(home, rest), nil
}
