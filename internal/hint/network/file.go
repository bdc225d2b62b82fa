package network

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// A network's file is a list of signed varints, compressed with DEFLATE: the
// numbers of rows and of policy weights, and then the values that walk visits.

// rowStep is the precision of the rows in a file. Each halving would add 4 kB to it.
const rowStep = 4

// walk passes each of the network's numbers through change, in the file's order.
func (n *Net) walk(change func(int32) int32) {
	each := func(values []int16) {
		for i, v := range values {
			values[i] = int16(change(int32(v)))
		}
	}
	for i := range n.Rows {
		units := n.Rows[i].unpack()
		for j, u := range units {
			units[j] = int16(change(roundedSteps(u)) * rowStep)
		}
		n.Rows[i] = Pack(&units)
	}
	for i := range n.Heads {
		each(n.Heads[i].Weights[:])
		n.Heads[i].Bias = Logit(change(int32(n.Heads[i].Bias)))
	}
	each(n.Policy)
	c := &n.Calibration
	c.Scale, c.Shift, c.PerStage = change(c.Scale), change(c.Shift), change(c.PerStage)
}

func roundedSteps(weight int16) int32 { return int32(math.RoundToEven(float64(weight) / rowStep)) }

func (v *Vector) unpack() (units [Width]int16) {
	for i := range units {
		units[i] = int16(((v[i/4] + signs) ^ signs) >> (i % 4 * 16))
	}
	return units
}

// Encode returns the network's file. It rounds the network's rows as the file does, so the network must not be in use.
func (n *Net) Encode() []byte {
	var plain []byte
	put := func(v int32) int32 {
		plain = binary.AppendVarint(plain, int64(v))
		return v
	}
	put(int32(len(n.Rows)))
	put(int32(len(n.Policy)))
	n.walk(put)

	// Neither this level nor writing to a buffer can fail.
	var file bytes.Buffer
	w, _ := flate.NewWriter(&file, flate.HuffmanOnly)
	_, _ = w.Write(plain)
	_ = w.Close()
	return file.Bytes()
}

// Decode reads a network's file, which must have those numbers of features.
func Decode(file []byte, features, policyFeatures int) (*Net, error) {
	plain, err := io.ReadAll(flate.NewReader(bytes.NewReader(file)))
	if err != nil {
		return nil, err
	}
	short := false
	next := func(int32) int32 {
		v, size := binary.Varint(plain)
		plain, short = plain[max(size, 0):], short || size <= 0
		return int32(v)
	}
	if rows, policy := next(0), next(0); int(rows) != features || int(policy) != policyFeatures {
		return nil, fmt.Errorf("it has %d and %d features, not %d and %d: train it again", rows, policy, features, policyFeatures)
	}
	n := &Net{Rows: make([]Vector, features), Policy: make([]int16, policyFeatures)}
	if n.walk(next); short || len(plain) > 0 {
		return nil, errors.New("it has the wrong length")
	}
	return n, nil
}
