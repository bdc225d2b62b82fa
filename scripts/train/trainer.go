package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"path/filepath"

	"github.com/alecthomas/kong"

	"arachnid/internal/engine"
	"arachnid/internal/hint/search"
)

// A trainer runs a recipe's courses, each at most once.
type trainer struct {
	Seed        uint64               `default:"1" help:"Seed 1 gives the networks that are built in."`
	Recipe      kong.FileContentFlag `placeholder:"FILE" help:"Another recipe than scripts/train/recipe.toml."`
	Checkpoints string               `type:"existingdir" placeholder:"DIR" help:"Where to keep each course's result. A course that has one there is not run again."`

	recipe  recipe
	trained map[string]model // by course
}

func (t *trainer) readRecipe() (err error) {
	if t.trained = map[string]model{}; t.Recipe == nil {
		t.Recipe = builtInRecipe
	}
	t.recipe, err = parseRecipe(t.Recipe)
	return err
}

// meanOf returns the mean of the results of some courses.
func (t *trainer) meanOf(names []string, log io.Writer) (model, error) {
	if len(names) == 0 {
		return nil, errors.New("a network needs a course to come from")
	}
	models := make([]model, len(names))
	for i, name := range names {
		var err error
		if models[i], err = t.result(name, log); err != nil {
			return nil, err
		}
	}
	return mean(models), nil
}

// result returns the model that a course ends with. It first runs the courses that lead to it.
func (t *trainer) result(name string, log io.Writer) (m model, err error) {
	if m = t.trained[name]; m != nil {
		return m, nil
	}
	checkpoint := filepath.Join(t.Checkpoints, fmt.Sprintf("%s.%d.model", name, t.Seed))
	if t.Checkpoints != "" {
		if m, err = loadModel(checkpoint); !errors.Is(err, fs.ErrNotExist) {
			return m, err
		}
	}
	c, ok := t.recipe.Course[name]
	if !ok {
		return nil, fmt.Errorf("the recipe has no course %q", name)
	}
	variant, err := engine.FindVariant(c.Variant)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(t.Seed, c.Stream))
	if len(c.From) == 0 {
		m = newModel(search.Features(variant), random)
	} else if m, err = t.meanOf(c.From, log); err != nil {
		return nil, err
	}
	m = c.run(variant, m, random, log)
	if t.trained[name] = m; t.Checkpoints != "" {
		err = m.save(checkpoint)
	}
	return m, err
}

type courseCommand struct {
	Name string `arg:""`
	trainer
}

func (c *courseCommand) Run(log io.Writer) error {
	if c.Checkpoints == "" {
		return errors.New("the course's result needs --checkpoints")
	}
	if err := c.readRecipe(); err != nil {
		return err
	}
	_, err := c.result(c.Name, log)
	return err
}
