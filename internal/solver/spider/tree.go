package spider

import (
	"slices"

	"arachnid/internal/engine"
)

// A node is a position and the way to it.
type node struct {
	table  table
	parent int32
	move   engine.Move
	deals  uint8 // made since the root
}

const chunkSize = 1 << 10

// A tree holds nodes by number, the root first. It grows in chunks, so it never copies them.
type tree struct {
	chunks []*[chunkSize]node
	size   int32
}

func (t *tree) at(i int32) *node { return &t.chunks[uint32(i)/chunkSize][uint32(i)%chunkSize] }

func (t *tree) add(n *node) int32 {
	if int(t.size) == len(t.chunks)*chunkSize {
		t.chunks = append(t.chunks, new([chunkSize]node))
	}
	*t.at(t.size) = *n
	t.size++
	return t.size - 1
}

// line returns the moves that lead to a node.
func (t *tree) line(to int32) []engine.Move {
	var line []engine.Move
	for i := to; i > 0; i = t.at(i).parent {
		line = append(line, t.at(i).move)
	}
	slices.Reverse(line)
	return line
}
