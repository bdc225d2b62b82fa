package spider

import "slices"

const golden = 0x9E3779B97F4A7C15

// mix is SplitMix64's finaliser: each bit of x changes half of the result's.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

// regrow makes a hash table empty and four times as large, and returns its old entries.
func regrow[T any](table *[]T) []T {
	old := *table
	if cap(old) >= 4*len(old) {
		old = slices.Clone(old)
	}
	*table = zeroed(*table, 4*len(old))
	return old
}

// A hashSet holds the hashes of the positions that a stage has met.
type hashSet struct {
	slots, spare []uint64
	size         int
}

func (h *hashSet) reset(expected int) {
	n := 256
	for n < 2*expected {
		n *= 2
	}
	h.slots, h.size = zeroed(h.slots, n), 0
}

// add reports whether the hash is new.
func (h *hashSet) add(hash uint64) bool {
	if 2*h.size > len(h.slots) {
		h.grow()
	}
	hash = max(hash, 1)
	for i, mask := hash, uint64(len(h.slots)-1); ; i++ {
		switch slot := &h.slots[i&mask]; *slot {
		case hash:
			return false
		case 0:
			*slot = hash
			h.size++
			return true
		}
	}
}

func (h *hashSet) grow() {
	old := h.slots
	h.slots, h.spare, h.size = zeroed(h.spare, 2*len(old)), old, 0
	for _, hash := range old {
		if hash != 0 {
			h.add(hash)
		}
	}
}

const chunkSize = 1 << 10

// A tree holds a pass's nodes. It grows in chunks, so it never copies them.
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
