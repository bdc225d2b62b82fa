// Package network evaluates the small neural networks that Hint judges positions with.
//
// A network has sparse binary inputs (features), one hidden layer and several
// outputs (heads), like the NNUE of chess engines. The arithmetic is all in
// integers, so every platform gets the same answer.
package network

const (
	// Width is the number of hidden units.
	Width = 32
	// Linear is how many of them, the first, pass their input on as it is. Most of a position's
	// value is a sum of its parts, and these leave the other units free for the rest.
	Linear = 4
	// Heads is the number of outputs.
	Heads = 18
	// One is a weight of 1.0. The other units' input is clipped to 0..One, then squared.
	One = 1 << 10
	// PolicyOne is the cost of a move that is e times less likely to be best.
	PolicyOne = 16
	// MaxHeadWeight keeps the sum in a head within 32 bits.
	MaxHeadWeight = 15 * One
)

// A Logit is the log of the odds of winning, in units of 1/LogitOne.
type Logit int32

// LogitOne is a logit of 1.0.
const LogitOne = 1 << 12

// A Vector holds a 16-bit signed number for each hidden unit. They are packed
// four to a word, so that one addition adds four.
type Vector [Width / 4]uint64

// signs is the sign bits of a word's numbers. Adding it and then flipping those
// bits undoes what a negative number has borrowed from the next.
const signs = 0x8000_8000_8000_8000

// Pack returns the vector of those numbers.
func Pack(units *[Width]int16) (v Vector) {
	for i, n := range units {
		v[i/4] += uint64(int64(n)) << (i % 4 * 16)
	}
	return v
}

// A Head turns the hidden layer into one output.
type Head struct {
	Weights [Width]int16
	Bias    Logit
}

// A Net is a trained network.
type Net struct {
	Rows        []Vector // what each feature adds to the hidden units
	Heads       [Heads]Head
	Policy      []int16 // the cost of each feature of a move, in units of 1/PolicyOne
	Calibration Calibration
}

// Logit returns the head's output, given the sum of the rows of a position's features.
func (h *Head) Logit(sum *Vector) Logit {
	word, w := (sum[0]+signs)^signs, &h.Weights
	linear := int64(int16(word))*int64(w[0]) + int64(int16(word>>16))*int64(w[1]) +
		int64(int16(word>>32))*int64(w[2]) + int64(int16(word>>48))*int64(w[3])
	return h.Bias + Logit((linear*(LogitOne/One)+int64(dot(sum, w)))/One)
}
