package spider

import (
	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/spider/relaxed"
)

const firstAttemptWidth = 128

// SeekWin makes one pass of the beam, for a caller that shares its work among many
// positions. The work doubles with every second effort, counted from 0.
//
// Near the losing move there are few wins, and which of them a pass finds
// depends on its weights. So efforts cycle through three sets of weights.
func SeekWin(b *search.Budget, p *engine.Position, effort int) (search.Verdict, []engine.Move) {
	plan := styleFor(p.Variant()).hardPlan(firstAttemptWidth<<min((effort+1)/2, 16), effort+1, b.Scale(widest))
	switch effort % 3 {
	case 0:
		plan.noise = restartNoise
	case 1:
		plan.step = plan.step * 5 / 8
		plan.patience += 6
	case 2:
		plan.step, plan.halfRun, plan.stacked = plan.step/3, 0, 0
	}
	return withSolver(p, func(s *solver) (search.Verdict, []engine.Move) {
		if s.beam.pass(b, p, plan) {
			return search.Winnable, s.beam.shortLine()
		}
		return search.Unknown, nil
	})
}

// A LossProof makes separate attempts to prove one position lost.
type LossProof struct {
	relaxedFailed bool // more work on the relaxed game would prove nothing
}

// Attempt gives about that much work to the proofs of loss. The prover may find a win instead.
func (l *LossProof) Attempt(b *search.Budget, p *engine.Position, work int64) (search.Verdict, []engine.Move) {
	return withSolver(p, func(s *solver) (search.Verdict, []engine.Move) {
		s.prover.begin(p)
		if verdict, line := s.prover.decide(b, minProofWork); verdict != search.Unknown {
			return verdict, line
		}
		if l.lostWhenRelaxed(b, p, work, b.MainBytes()/2) {
			return search.Unwinnable, nil
		}
		// The prover decides only positions with little room to move, which take little work.
		return s.prover.decide(b, work/6)
	})
}

func (l *LossProof) lostWhenRelaxed(b *search.Budget, p *engine.Position, work int64, maxBytes int) bool {
	if l.relaxedFailed {
		return false
	}
	result := relaxed.Search(b, p, work, maxBytes)
	l.relaxedFailed = result == relaxed.NoProof
	return result == relaxed.Lost
}
