package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
	"arachnid/internal/hint/network"
)

type hintCommand struct {
	Variants []string `arg:"" optional:"" help:"The variants to train. The default is all."`
	trainer
	Out    string `default:"internal/hint/networks" type:"existingdir" placeholder:"DIR" help:"Where to write the networks."`
	Search string `placeholder:"JSON" help:"Fields of search.Settings to try in the calibration's games, in place of Hint's."`
}

func (c *hintCommand) Run(log io.Writer) error {
	if err := c.readRecipe(); err != nil {
		return err
	}
	if len(c.Variants) == 0 {
		c.Variants = slices.Sorted(maps.Keys(c.recipe.Network))
	}
	for _, id := range c.Variants {
		if err := c.write(id, log); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
	}
	return nil
}

// write trains and calibrates one variant's network, and writes its file.
func (c *hintCommand) write(id string, log io.Writer) error {
	variant, err := engine.FindVariant(id)
	if err != nil {
		return err
	}
	m, err := c.meanOf(c.recipe.Network[id].From, log)
	if err != nil {
		return err
	}
	net := m.net()
	net.Encode() // for its rounding: the network must be calibrated as it will play
	advisor, err := advisorWith(variant, net, c.Search)
	if err != nil {
		return err
	}
	net.Calibration = calibrate(variant, advisor, c.recipe.Network[id].CalibrationGames, log)
	return os.WriteFile(filepath.Join(c.Out, id+".net"), net.Encode(), 0o644)
}

// advisorWith returns Hint with a network, and with any settings that --search gives in place of its own.
func advisorWith(variant *engine.Variant, net *network.Net, settings string) (hint.Advisor, error) {
	advisor := hint.NewAdvisor(variant, net)
	if settings != "" {
		if err := json.Unmarshal([]byte(settings), &advisor.Settings); err != nil {
			return advisor, fmt.Errorf("--search: %w", err)
		}
	}
	return advisor, nil
}
