package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"

	"arachnid/internal/hint/network"
	"arachnid/internal/hint/search"
)

// A row has a number for each hidden unit.
type row [network.Width]float32

// A model is a network in floating point, as rows: one for each feature, then
// these. A head's weights are its own row plus the shared one, so that what one
// head learns helps the others.
type model []row

// The rows after the features', counted from the end.
const (
	biasRow    = 1 // each head's bias
	sharedRow  = 2
	policyRows = 72 // the log of how much each feature of a move adds to its chance
	firstHead  = sharedRow + network.Heads
	extraRows  = firstHead + policyRows
)

func (m model) features() int       { return len(m) - extraRows }
func (m model) head(i int) *row     { return &m[len(m)-firstHead+i] }
func (m model) shared() *row        { return &m[len(m)-sharedRow] }
func (m model) bias(i int) *float32 { return &m[len(m)-biasRow][i] }

func (m model) policy(f int32) *float32 {
	return &m[m.features()+int(f/network.Width)][f%network.Width]
}

func newModel(features int, random *rand.Rand) model {
	m := make(model, features+extraRows)
	for j := range network.Width {
		for i := range features {
			m[i][j] = 0.01 * float32(random.NormFloat64())
		}
		// Feature 0 is always present. It starts each unit where its slope is not 0.
		m[0][j] = 0.3
		m.shared()[j] = 0.6 * float32(1-j%2*2)
	}
	for f := range int32(search.PolicyFeatures) {
		*m.policy(f) = -0.3
	}
	return m
}

// mean averages models that went on from one model. That takes out much of their noise.
func mean(models []model) model {
	sum := make(model, len(models[0]))
	for _, m := range models {
		for i := range m {
			for j, w := range &m[i] {
				sum[i][j] += w / float32(len(models))
			}
		}
	}
	return sum
}

// headWeights returns a head's weights, within what the integer network allows.
func (m model) headWeights(i int) (w row) {
	const most = network.MaxHeadWeight / network.One
	for j := range w {
		w[j] = max(-most, min(m.head(i)[j]+m.shared()[j], most))
	}
	return w
}

// addGradient adds to grad the gradient of the cross-entropy loss on one input,
// times a weight. It returns the model's chance of winning there.
func (m model) addGradient(grad model, s input, target, weight float32) (chance float32) {
	var sum row
	sumRows(&sum, m, s.features)
	own, shared := m.head(s.head), m.shared()
	logit := *m.bias(s.head)
	for j, a := range sum[:network.Linear] {
		logit += (own[j] + shared[j]) * a
	}
	var active [network.Width]uint8
	n := 0
	for j := network.Linear; j < network.Width; j++ {
		active[n%network.Width] = uint8(j)
		n += int(^math.Float32bits(sum[j]) >> 31)
	}
	for _, j := range active[:n] {
		a := clip(sum[j])
		logit += (own[j] + shared[j]) * a * a
	}
	chance = float32(logistic(float64(logit)))
	miss := weight * (chance - target)

	var back row
	*grad.bias(s.head) += miss
	ownGrad, sharedGrad := grad.head(s.head), grad.shared()
	for j, a := range sum[:network.Linear] {
		ownGrad[j] += miss * a
		sharedGrad[j] += miss * a
		back[j] = miss * (own[j] + shared[j])
	}
	for _, j := range active[:n] {
		a := clip(sum[j])
		ownGrad[j] += miss * a * a
		sharedGrad[j] += miss * a * a
		if a < 1 {
			back[j] = miss * (own[j] + shared[j]) * 2 * a
		}
	}
	addToRows(grad, s.features, &back)
	return chance
}

func clip(a float32) float32 {
	if a > 1 {
		return 1
	}
	return a
}

func logistic(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }

// net returns the model in integers.
func (m model) net() *network.Net {
	net := &network.Net{Rows: make([]network.Vector, m.features())}
	for i := range net.Rows {
		net.Rows[i] = network.Pack(m[i].fixed())
	}
	for i := range net.Heads {
		w := m.headWeights(i)
		net.Heads[i] = network.Head{Weights: *w.fixed(), Bias: network.Logit(*m.bias(i) * network.LogitOne)}
	}
	for f := range int32(search.PolicyFeatures) {
		net.Policy = append(net.Policy, int16(math.Round(-float64(*m.policy(f))*network.PolicyOne)))
	}
	return net
}

func (r *row) fixed() *[network.Width]int16 {
	var units [network.Width]int16
	for j, w := range r {
		units[j] = int16(math.Floor(float64(w)*network.One + 0.5))
	}
	return &units
}

func (m model) save(path string) error {
	data, err := binary.Append(nil, binary.LittleEndian, m)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func loadModel(path string) (model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m := make(model, len(data)/binary.Size(row{}))
	return m, binary.Read(bytes.NewReader(data), binary.LittleEndian, m)
}
