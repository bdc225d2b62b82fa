package search

// Mix is SplitMix64's finaliser: each bit of x changes half of the result's.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

const (
	shardBits  = 6
	firstSlots = 32
	growth     = 4 // a steep growth leaves little garbage behind
)

// A seenSet holds 64-bit hashes. Its shards grow one at a time, so no pause is long.
type seenSet struct {
	shards [1 << shardBits]shard
	bytes  int // all that it has allocated
}

type shard struct {
	slots []uint64
	size  int
}

// add reports whether the hash is new.
func (s *seenSet) add(hash uint64) bool {
	sh := &s.shards[hash>>(64-shardBits)]
	if 4*sh.size >= 3*len(sh.slots) {
		old := sh.slots
		*sh = shard{slots: make([]uint64, max(firstSlots, growth*len(old)))}
		s.bytes += 8 * len(sh.slots)
		for _, h := range old {
			if h != 0 {
				sh.add(h)
			}
		}
	}
	return sh.add(max(hash, 1))
}

func (sh *shard) add(hash uint64) bool {
	for i, mask := hash, uint64(len(sh.slots)-1); ; i++ {
		switch slot := &sh.slots[i&mask]; *slot {
		case hash:
			return false
		case 0:
			*slot = hash
			sh.size++
			return true
		}
	}
}
