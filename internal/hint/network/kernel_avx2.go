//go:build avx2

package network

// The avx2 build tag is for the training program, which it makes about twice as
// fast. The results are the same as those of kernel.go, bit for bit.

// Add adds the rows with those indexes to sum.
//
//go:noescape
func Add(sum *Vector, rows []Vector, indexes []int32)

//go:noescape
func dot(sum *Vector, weights *[Width]int16) (total int32)
