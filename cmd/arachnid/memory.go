package main

import (
	"cmp"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"arachnid/internal/solver"
)

const (
	minMemory byteSize = 2 * solver.MinMemory
	// assumedMemory is for a system that reports none.
	assumedMemory byteSize = 512 << 20
	// A core is added by default only if each search then has this much.
	memoryPerCore byteSize = 128 << 20
)

// A memoryPlan divides the site's memory. Half of it is for the searches.
type memoryPlan struct {
	total     byteSize
	searches  int // that run at once
	perSearch byteSize
}

func (s *settings) memoryPlan() memoryPlan {
	total := s.Memory
	if total == 0 {
		// Each gives 0, with an error, if it knows of no limit.
		container, _ := memlimit.FromCgroup()
		machine, _ := memlimit.FromSystem()
		total = usableMemory(byteSize(container), byteSize(machine))
	}
	return planMemory(total, s.SolverCores, runtime.GOMAXPROCS(0))
}

// usableMemory leaves half of a machine to its other programs. Either size is 0 if it is unknown.
func usableMemory(container, machine byteSize) byteSize {
	if container > 0 && machine > 0 {
		return min(container, machine/2)
	}
	return cmp.Or(container, machine/2, assumedMemory)
}

// planMemory takes the number of searches that the host asked for, or 0 for the default.
func planMemory(total byteSize, asked, cores int) memoryPlan {
	forSearches := total / 2
	searches := min(asked, int(forSearches/solver.MinMemory))
	if asked == 0 {
		searches = min(cores/4, 4, int(forSearches/memoryPerCore))
	}
	searches = max(searches, 1)
	return memoryPlan{total, searches, min(max(forSearches/byteSize(searches), solver.MinMemory), solver.MaxMemory)}
}

// limitHeap makes the garbage collector work harder near the limit, unless the
// host has set GOMEMLIMIT. It leaves a quarter for SQLite and the program's code.
func (p memoryPlan) limitHeap() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(max(p.total, minMemory) / 4 * 3))
	}
}
