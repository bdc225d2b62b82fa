//go:build !avx2

package network

// Add adds the rows with those indexes to sum.
func Add(sum *Vector, rows []Vector, indexes []int32) {
	s0, s1, s2, s3, s4, s5, s6, s7 := sum[0], sum[1], sum[2], sum[3], sum[4], sum[5], sum[6], sum[7]
	for _, i := range indexes {
		r := &rows[i]
		s0, s1, s2, s3 = s0+r[0], s1+r[1], s2+r[2], s3+r[3]
		s4, s5, s6, s7 = s4+r[4], s5+r[5], s6+r[6], s7+r[7]
	}
	*sum = Vector{s0, s1, s2, s3, s4, s5, s6, s7}
}

// activations holds a hidden unit's output for each clipped input, in units of 1/LogitOne.
var activations = func() (a [One + 1]int32) {
	for i := range a {
		a[i] = int32(i * i / (One * One / LogitOne))
	}
	return a
}()

// dot sums the units that are not linear, times their weights.
func dot(sum *Vector, weights *[Width]int16) (total int32) {
	for i := Linear / 4; i < len(sum); i++ {
		word := (sum[i] + signs) ^ signs
		w := (*[4]int16)(weights[i*4:])
		total += activate(word)*int32(w[0]) + activate(word>>16)*int32(w[1]) +
			activate(word>>32)*int32(w[2]) + activate(word>>48)*int32(w[3])
	}
	return total
}

// activate clips without a branch, which the processor could not predict.
func activate(word uint64) int32 {
	n := int32(int16(word))
	n &^= n >> 31
	over := n - One
	return activations[One+over&(over>>31)]
}
