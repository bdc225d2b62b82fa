package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	xterm "golang.org/x/term"
)

// A progress is a progress bar on standard error. It draws nothing unless that is a terminal.
type progress struct {
	bar         *progressbar.ProgressBar
	sharesLines bool // results go to the terminal too
}

func newProgress(term terminal, r dealRange) progress {
	if !isTerminal(term.err) || r.first == r.last {
		return progress{}
	}
	total := int64(-1) // a spinner
	if size := r.size(); size.BitLen() < 32 {
		total = size.Int64()
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(term.err),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetSpinnerChangeInterval(0),
	}
	sharesLines := isTerminal(term.out)
	if !sharesLines {
		options = append(options, progressbar.OptionThrottle(100*time.Millisecond))
	}
	return progress{progressbar.NewOptions64(total, options...), sharesLines}
}

// step counts one deal, and erases the bar while report prints. Errors in drawing the bar are ignored.
func (p progress) step(report func() error) error {
	if p.sharesLines {
		p.erase()
	}
	err := report()
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
	return err
}

func (p progress) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}
