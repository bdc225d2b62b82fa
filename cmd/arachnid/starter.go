package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"arachnid/internal/deals"
	"arachnid/internal/engine"
)

type starterCommand struct {
	Variants []string `arg:"" optional:"" help:"The variants whose lists to write (default: all)."`
	Dir      string   `default:"internal/deals/starter" type:"existingdir" help:"The folder to write them to."`
	Each     int      `default:"100" help:"How many deals of each grade."`
	jobsFlag
}

func (c *starterCommand) Run(ctx context.Context, term terminal) error {
	if c.Each < 1 {
		return fmt.Errorf("--each must be at least 1, not %d", c.Each)
	}
	jobs, err := c.jobs()
	if err != nil {
		return err
	}
	variants := engine.Variants()
	if len(c.Variants) > 0 {
		variants = make([]*engine.Variant, len(c.Variants))
		for i, id := range c.Variants {
			if variants[i], err = engine.FindVariant(id); err != nil {
				return err
			}
		}
	}
	for _, v := range variants {
		list, err := c.find(ctx, term, v, jobs)
		if err != nil {
			return fmt.Errorf("%s: %w", v.ID, err)
		}
		if err := os.WriteFile(filepath.Join(c.Dir, deals.FileName(v)), []byte(deals.FormatList(list)), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(term.err, "%s: %d deals, up to number %s\n", v.ID, len(list), list[len(list)-1].Deal)
	}
	return nil
}

// find returns the lowest starter numbers that fill every grade.
func (c *starterCommand) find(ctx context.Context, term terminal, v *engine.Variant, jobs int) ([]deals.Proven, error) {
	var list []deals.Proven
	found, errFull := map[deals.Grade]int{}, errors.New("the list is full")
	numbers := dealRange{engine.DealOf(deals.FirstStarter), engine.DealOf(deals.LastStarter)}
	err := runRange(ctx, term, numbers, jobs,
		func(ctx context.Context, deal engine.Deal) deals.Proven {
			proven, _ := deals.Prove(ctx, v, deal)
			return proven
		},
		func(p deals.Proven) error {
			if p.Grade != deals.Ungraded && found[p.Grade] < c.Each {
				found[p.Grade]++
				list = append(list, p)
			}
			if min(found[deals.Easy], found[deals.Medium], found[deals.Hard]) == c.Each {
				return errFull
			}
			return nil
		})
	switch {
	case errors.Is(err, errFull):
		return list, nil
	case err == nil:
		return nil, fmt.Errorf("the starter numbers do not hold %d deals of each grade", c.Each)
	}
	return nil, err
}
