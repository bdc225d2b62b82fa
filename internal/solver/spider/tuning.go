package spider

import "arachnid/internal/engine"

// A Weight is one term of the score.
type Weight struct {
	Name  string // of its field in weights
	Value *int32
}

// Weights returns the terms that a variant's searches score with, for short
// lines or for hard positions. scripts/train tunes them. No search may run while one is changed.
func Weights(v *engine.Variant, hard bool) []Weight {
	w := &styleFor(v).short
	if hard {
		w = &styleFor(v).hard
	}
	return []Weight{
		{"floor", &w.floor}, {"kingFloor", &w.kingFloor}, {"floorRank", &w.floorRank}, {"hiddenJoin", &w.hiddenJoin},
		{"step", &w.step}, {"stacked", &w.stacked}, {"lower", &w.lower}, {"equal", &w.equal}, {"higher", &w.higher},
		{"faceDown", &w.faceDown}, {"halfRun", &w.halfRun}, {"king", &w.king}, {"firstBreak", &w.firstBreak},
		{"depth", &w.depth}, {"buriedStep", &w.buriedStep}, {"buriedParent", &w.buriedParent}, {"anyGap", &w.anyGap},
		{"lateGap", &w.lateGap}, {"ranks", &w.ranks}, {"mobile", &w.mobile}, {"awaitsRank", &w.awaitsRank},
		{"awaitsCard", &w.awaitsCard}, {"dealtJoin", &w.dealtJoin}, {"move", &w.move}, {"earlyMove", &w.earlyMove},
	}
}
