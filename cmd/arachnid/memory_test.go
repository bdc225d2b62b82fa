package main

import "testing"

const mib = 1 << 20

func TestTheSiteTakesTheContainersLimitOrHalfOfTheMachine(t *testing.T) {
	for _, c := range []struct{ container, machine, want byteSize }{
		{256, 64_000, 256}, {0, 1024, 512}, {8000, 1024, 512}, {256, 0, 256}, {0, 0, 512},
	} {
		if got := usableMemory(c.container*mib, c.machine*mib); got != c.want*mib {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestSearchesAreSizedFromMemoryAsWellAsCores(t *testing.T) {
	for _, c := range []struct {
		total                  byteSize
		asked, cores, searches int
		perSearch              byteSize
	}{
		{total: 256, cores: 16, searches: 1, perSearch: 128},
		{total: 512, cores: 16, searches: 2, perSearch: 128},
		{total: 32_000, cores: 64, searches: 4, perSearch: 256},
		{total: 32_000, cores: 2, searches: 1, perSearch: 256},
		{total: 32_000, asked: 8, cores: 2, searches: 8, perSearch: 256},
		{total: 256, asked: 8, cores: 16, searches: 2, perSearch: 64},
		{total: 64, cores: 16, searches: 1, perSearch: 48},
	} {
		if got := planMemory(c.total*mib, c.asked, c.cores); got.searches != c.searches || got.perSearch != c.perSearch*mib {
			t.Errorf("%+v: got %d searches of %s", c, got.searches, got.perSearch)
		}
	}
}
