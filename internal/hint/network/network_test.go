package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func randomUnits(random *rand.Rand, most int) *[Width]int16 {
	var units [Width]int16
	for i := range units {
		units[i] = int16(random.IntN(2*most) - most)
	}
	return &units
}

// With the avx2 build tag, this tests the assembly.
func TestAHeadAgreesWithPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var rows []Vector
		var want [Width]int
		for range 3 {
			units := randomUnits(random, One)
			rows = append(rows, Pack(units))
			for i, u := range units {
				want[i] += int(u)
			}
		}
		head, total := Head{Weights: *randomUnits(random, MaxHeadWeight), Bias: 7}, 0
		for i, sum := range want {
			output := sum * LogitOne / One
			if a := min(max(sum, 0), One); i >= Linear {
				output = a * a * LogitOne / (One * One)
			}
			total += output * int(head.Weights[i])
		}
		var sum Vector
		if Add(&sum, rows, []int32{2, 0, 1}); head.Logit(&sum) != Logit(7+total/One) {
			t.Fatalf("got %d, want %d", head.Logit(&sum), 7+total/One)
		}
	}
}

func TestChanceIsTheLogisticFunction(t *testing.T) {
	for l := Logit(-20 * LogitOne); l < 20*LogitOne; l += 37 {
		if got, want := float64(l.Chance())/Sure, 1/(1+math.Exp(-float64(l)/LogitOne)); math.Abs(got-want) > 1e-4 {
			t.Fatalf("%d: got %v, want %v", l, got, want)
		}
	}
}

func sampleNet() *Net {
	random := rand.New(rand.NewPCG(1, 1))
	n := &Net{Rows: []Vector{Pack(randomUnits(random, One)), Pack(randomUnits(random, One))}, Policy: []int16{-5}, Calibration: Calibration{1, -2, 3}}
	n.Heads[3] = Head{*randomUnits(random, One), -9}
	return n
}

func TestAFileHoldsItsNetwork(t *testing.T) {
	n := sampleNet()
	file := n.Encode()
	if got, err := Decode(file, 2, 1); err != nil || !reflect.DeepEqual(got, n) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Decode(file, 3, 1); err == nil {
		t.Error("a network with other features was read")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sampleNet().Encode())
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := Decode(file, 2, 1); err == nil && (len(n.Rows) != 2 || len(n.Policy) != 1) {
			t.Errorf("read %d rows and %d policy weights", len(n.Rows), len(n.Policy))
		}
	})
}
