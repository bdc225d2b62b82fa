package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"arachnid/internal/store"
)

type backupCommand struct {
	File  string `arg:"" help:"The file to write, or - for standard output."`
	Force bool   `help:"Replace the file if it exists."`
	dataFlag
}

func (c *backupCommand) Run(ctx context.Context, term terminal) error {
	database := filepath.Join(c.Data, store.FileName)
	if _, err := os.Stat(database); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database at %s\nName the server's folder with %s", database, setting("data"))
	}
	if c.File == "-" {
		return c.stream(ctx, term.out)
	}
	if existing, err := os.Stat(c.File); err == nil && !existing.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file: name the file to write, or - for standard output", c.File)
	} else if err == nil && !c.Force {
		return fmt.Errorf("%s exists: choose another name, or replace it with --force", c.File)
	}
	if err := store.Backup(ctx, c.Data, c.File); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Fprintf(term.err, "Backed up %s to %s\n", database, c.File)
	return nil
}

func (c *backupCommand) stream(ctx context.Context, to io.Writer) error {
	// A container may have no other place to write.
	staging, err := os.MkdirTemp(c.Data, ".backup")
	if err != nil {
		return adviseOnData(err, c.Data)
	}
	defer os.RemoveAll(staging)
	path := filepath.Join(staging, store.FileName)
	if err := store.Backup(ctx, c.Data, path); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// A reader that stops early ends this process by a signal, with no time to clean up.
	// Where the system allows it, the open file lives on without its name.
	_ = os.RemoveAll(staging)
	_, err = io.Copy(to, file)
	return err
}
