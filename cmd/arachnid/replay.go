package main

import (
	"bufio"
	"fmt"
	"os"

	"arachnid/internal/engine"
)

type replayCommand struct {
	File string `arg:"" help:"A game record; - is standard input."`
	JSON bool   `help:"Print one JSON object for each position."`
}

func (c *replayCommand) Run(term terminal) error {
	game, err := readGame(c.File, term)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(term.out)
	for cursor := range game.Len() + 1 {
		game.Seek(cursor)
		if err := printPosition(out, game, c.JSON); err != nil {
			return err
		}
	}
	return out.Flush()
}

// readGame replays the record in a file, or on standard input for "-".
func readGame(name string, term terminal) (*engine.Game, error) {
	in := term.in
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	record, err := engine.ReadRecord(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	game, err := record.Replay()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return game, nil
}
