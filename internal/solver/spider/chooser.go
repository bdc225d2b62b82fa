package spider

import (
	"math"
	"math/bits"
	"slices"
)

// A chooser returns candidates from best to worst, but only one of each family,
// or a beam would fill with rearrangements of one position. Optionally it then
// goes through the rest again, and doubles that quota each time.
type chooser struct {
	queue          []candidate
	at, waiting    int // queue[:waiting] wait for the next round
	quota, highest uint8
	taken          []uint8 // by a family's hash
	count          *uint8  // the latest family's
	starts         []int32
}

const maxQuota = 64

// begin copies the candidates, of which about want will be taken.
func (c *chooser) begin(candidates []candidate, want int, again bool) {
	c.sort(candidates)
	c.at, c.waiting, c.quota, c.highest = 0, 0, 1, 1
	if again {
		c.highest = maxQuota
	}
	c.taken = zeroed(c.taken, 16<<bits.Len(uint(min(want, len(candidates)))))
}

func (c *chooser) next() (*candidate, bool) {
	if c.at == len(c.queue) {
		if c.waiting == 0 || c.quota >= c.highest {
			return nil, false
		}
		c.queue, c.at, c.waiting, c.quota = c.queue[:c.waiting], 0, 0, 2*c.quota
	}
	c.at++
	return &c.queue[c.at-1], true
}

// hasRoom reports whether the latest candidate's family may have another. If not, it waits.
func (c *chooser) hasRoom(family uint32) bool {
	if c.count = &c.taken[int(family)&(len(c.taken)-1)]; *c.count < c.quota {
		return true
	}
	c.queue[c.waiting] = c.queue[c.at-1]
	c.waiting++
	return false
}

// take counts the latest candidate against its family.
func (c *chooser) take() { *c.count++ }

// sort is a counting sort into about as many bands of score as there are
// candidates, which is near enough and far quicker than an exact one.
func (c *chooser) sort(candidates []candidate) {
	c.queue = slices.Grow(c.queue[:0], len(candidates))[:len(candidates)]
	if len(candidates) == 0 {
		return
	}
	least, most := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range candidates {
		least, most = min(least, candidates[i].score), max(most, candidates[i].score)
	}
	shift := max(0, bits.Len32(uint32(most-least))-bits.Len(uint(len(candidates)))) & 31
	starts := zeroed(c.starts, int(most-least)>>shift+2)
	for i := range candidates {
		starts[(candidates[i].score-least)>>shift+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for i := range candidates {
		at := &starts[(candidates[i].score-least)>>shift]
		c.queue[*at] = candidates[i]
		*at++
	}
	c.starts = starts
}
