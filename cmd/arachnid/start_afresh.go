package main

import (
	"context"
	"errors"
	"fmt"

	"arachnid/internal/store"
)

// Starting afresh is a command, because a setting could be left on and would then disable the check for good.
type startAfreshCommand struct{ dataFlag }

func (c *startAfreshCommand) Run(ctx context.Context, term terminal) error {
	kept, err := store.StartAfresh(ctx, c.Data)
	err = errors.Join(err, matchFolderOwner(c.Data))
	if errors.Is(err, store.ErrNotEmpty) {
		return fmt.Errorf("%s has a database, and nothing has changed\nTo start with no games, move %s out of it first", c.Data, store.FileName)
	}
	if err != nil {
		return explainDataError(err, c.Data)
	}
	fmt.Fprintln(term.err, "Made an empty database in", c.Data)
	if kept != "" {
		fmt.Fprintln(term.err, "The latest backup that holds games is kept as", kept)
	}
	return nil
}
