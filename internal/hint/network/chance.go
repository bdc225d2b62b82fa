package network

// Sure is a chance of 1, as Logit.Chance gives it.
const Sure = 1 << 20

const (
	maxLogit   = 12 * LogitOne
	logitStep  = LogitOne / 16
	oddsFactor = 1.0644944589178593 // e^(1/16)
)

// logistic holds the chance at each logitStep from 0. It avoids math.Exp, whose
// last digit differs between platforms.
var logistic = func() (table [maxLogit/logitStep + 2]int) {
	odds := 1.0
	for i := range table {
		table[i] = int(odds / (1 + odds) * Sure)
		odds = float64(odds * oddsFactor)
	}
	return table
}()

// Chance returns the chance of winning, from 0 to Sure.
func (l Logit) Chance() int {
	if l < 0 {
		return Sure - (-l).Chance()
	}
	i, rest := int(min(l, maxLogit))/logitStep, int(min(l, maxLogit))%logitStep
	return logistic[i] + (logistic[i+1]-logistic[i])*rest/logitStep
}

// A Calibration corrects a network's output for how Hint really plays, which is
// with a larger search than in training (Platt scaling). Each term is in units
// of 1/LogitOne.
type Calibration struct {
	Scale    int32 // of the output, less 1
	Shift    int32
	PerStage int32 // a further shift for each deal to come
}

// Apply returns the corrected logit.
func (c Calibration) Apply(l Logit, stage int) Logit {
	return l + Logit(int64(l)*int64(c.Scale)/LogitOne) + Logit(c.Shift+c.PerStage*int32(stage))
}
