package spider

const golden = 0x9E3779B97F4A7C15

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

// A hashSet holds well-mixed hashes, by open addressing. Reset it before use.
type hashSet struct {
	slots, spare []uint64
	size         int
}

func (h *hashSet) reset(expected int) {
	n := 64
	for n < 2*expected {
		n *= 2
	}
	h.slots, h.size = zeroed(h.slots, n), 0
}

// slot returns where the hash is, or else the empty slot where it belongs.
func (h *hashSet) slot(hash uint64) *uint64 {
	for i, mask := hash, uint64(len(h.slots)-1); ; i++ {
		if slot := &h.slots[i&mask]; *slot == hash || *slot == 0 {
			return slot
		}
	}
}

// add reports whether the hash is new.
func (h *hashSet) add(hash uint64) bool {
	hash = max(hash, 1)
	slot := h.slot(hash)
	if *slot != 0 {
		return false
	}
	*slot = hash
	if h.size++; 4*h.size > 3*len(h.slots) {
		h.grow()
	}
	return true
}

func (h *hashSet) grow() {
	h.slots, h.spare = zeroed(h.spare, 2*len(h.slots)), h.slots
	for _, hash := range h.spare {
		if hash != 0 {
			*h.slot(hash) = hash
		}
	}
}
