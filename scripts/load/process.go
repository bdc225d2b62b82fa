package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A process is a server that this tool started.
type process struct {
	cmd     *exec.Cmd
	addr    string
	started time.Time
}

var printedAddr = regexp.MustCompile(`http://([^/\s]+)`)

// start runs a server, and returns when it has printed its address.
func start(ctx context.Context, program string, args ...string) (*process, error) {
	p := &process{cmd: exec.CommandContext(ctx, program, args...), started: time.Now()}
	p.cmd.Stderr = os.Stderr
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	found := printedAddr.FindStringSubmatch(line)
	if found == nil {
		p.stop()
		return nil, fmt.Errorf("%s did not start", program)
	}
	p.addr = found[1]
	return p, nil
}

func (p *process) stop() {
	_ = p.cmd.Process.Signal(os.Interrupt)
	_ = p.cmd.Wait()
}

// /proc gives CPU time in this unit (USER_HZ).
const tick = 10 * time.Millisecond

// usage returns the CPU time so far, and the resident memory in MB.
func (p *process) usage() (cpu time.Duration, megabytes float64, err error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.cmd.Process.Pid))
	if err != nil {
		return 0, 0, err
	}
	// Field 2 is the program's name, which may hold spaces. The numbers are those of proc(5).
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	field := func(number int) int {
		n, _ := strconv.Atoi(fields[number-3])
		return n
	}
	return time.Duration(field(14)+field(15)) * tick, float64(field(24)*os.Getpagesize()) / 1e6, nil
}

// waitUntilIdle waits until the server has used no CPU for that long.
func (p *process) waitUntilIdle(ctx context.Context, quiet time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for last := time.Duration(-1); ; {
		cpu, _, err := p.usage()
		if err != nil || cpu == last {
			return err
		}
		last = cpu
		if err := pause(ctx, quiet); err != nil {
			return fmt.Errorf("the server did not go idle: %w", err)
		}
	}
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
