// Command module builds the offline module into the folder that it is given. "go generate" runs it.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"

	"arachnid/internal/module"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: module FOLDER")
	}
	if _, err := module.Open(os.DirFS(os.Args[1])); err == nil {
		return // it is up to date
	}
	if err := build(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func build(ctx context.Context, folder string) error {
	// This file is written last, so a build that was cut short counts as none.
	sources := filepath.Join(folder, module.SourcesFile)
	if err := os.RemoveAll(sources); err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "arachnid-module")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	modFile, err := withSmallTempl(ctx, work)
	if err != nil {
		return err
	}
	wasm := filepath.Join(work, module.WasmFile)
	if _, err := goCommand(ctx, "build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm, "./cmd/module"); err != nil {
		return err
	}
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	for _, file := range []string{wasm, filepath.Join(root, "lib", "wasm", module.RuntimeFile)} {
		if err := compress(file, folder); err != nil {
			return err
		}
	}
	return os.WriteFile(sources, []byte(module.SourceHash()), 0o644)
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

// compress writes a file into a folder, in both encodings.
func compress(file, folder string) error {
	plain, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	// The two levels above 9 take ten times as long.
	for encoding, w := range map[string]io.WriteCloser{"gzip": zip, "br": brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: 9, LGWin: 23})} {
		packed.Reset()
		_, err := w.Write(plain)
		if err := errors.Join(err, w.Close(), os.WriteFile(filepath.Join(folder, filepath.Base(file)+"."+encoding), packed.Bytes(), 0o644)); err != nil {
			return err
		}
	}
	return nil
}
