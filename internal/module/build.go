package module

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Build compiles the module into a folder. It needs the go command, and must run inside this project.
func Build(ctx context.Context, folder string) error {
	// This file is written last, so a build that was cut short counts as none.
	if err := os.Remove(filepath.Join(folder, sourcesFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	work, err := os.MkdirTemp("", "arachnid-module")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	wasm := filepath.Join(work, "game.wasm")
	if _, err := goCommand(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm, "arachnid/cmd/module"); err != nil {
		return err
	}
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	for name, source := range map[string]string{wasmFile: wasm, runtimeFile: filepath.Join(root, "lib", "wasm", "wasm_exec.js")} {
		if err := compress(source, filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, sourcesFile), []byte(SourceHash()), 0o644)
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var problems bytes.Buffer
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &problems)
	}
	return strings.TrimSpace(string(out)), nil
}

func compress(from, to string) error {
	plain, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	// The level is valid, and writing to memory cannot fail.
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = zip.Write(plain)
	_ = zip.Close()
	return os.WriteFile(to, packed.Bytes(), 0o644)
}
