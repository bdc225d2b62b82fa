package search

import "arachnid/internal/hint/network"

// A queue is a binary max-heap of nodes by priority, the earlier node first in
// a tie. It avoids container/heap, which allocates for each item.
type queue []int64

func (q *queue) push(node int32, priority network.Logit) {
	item := int64(priority)<<32 | int64(^uint32(node))
	h := append(*q, item)
	i := len(h) - 1
	for ; i > 0 && h[(i-1)/2] < item; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i], *q = item, h
}

func (q *queue) pop() (node int32) {
	h := *q
	best, last := h[0], len(h)-1
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && h[child+1] > h[child] {
			child++
		}
		if h[child] <= h[last] {
			break
		}
		h[i], i = h[child], child
	}
	h[i], *q = h[last], h[:last]
	return int32(^uint32(best))
}
