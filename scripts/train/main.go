// Command train makes Hint's networks from a seed, and tunes its weights and those
// of the Spider solver. docs/hint.md gives the method.
//
//	go run -tags avx2 ./scripts/train hint
//	go run ./scripts/train solver spider-4
//
// The avx2 tag is optional: it is faster, and gives the same files.
package main

import (
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Hint    hintCommand    `cmd:"" help:"Train Hint's networks by self-play, and calibrate their chances."`
	Course  courseCommand  `cmd:"" help:"Run one course of the recipe, so that several can run at once."`
	Measure measureCommand `cmd:"" help:"Measure how often the result of some courses wins."`
	Weights weightsCommand `cmd:"" help:"Tune the weights that Hint adds to its network, and print them."`
	Solver  solverCommand  `cmd:"" help:"Tune the Spider solver's weights, and print them."`
}

func main() {
	command := kong.Parse(new(commands), kong.Name("train"), kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	command.FatalIfErrorf(command.Run())
}
