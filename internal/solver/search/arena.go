package search

import "unsafe"

const chunkSize = 256

// An arena is a list that grows in chunks, so it never copies and leaves no garbage.
type arena[T any] struct {
	chunks []*[chunkSize]T
	size   uint32
}

func (a *arena[T]) at(i uint32) *T { return &a.chunks[i/chunkSize][i%chunkSize] }

// grow adds a zero element, and returns its index.
func (a *arena[T]) grow() uint32 {
	if a.size%chunkSize == 0 {
		a.chunks = append(a.chunks, new([chunkSize]T))
	}
	a.size++
	return a.size - 1
}

func (a *arena[T]) bytes() int {
	var element T
	return int(a.size) * int(unsafe.Sizeof(element))
}
