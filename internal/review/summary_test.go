package review

import (
	"slices"
	"testing"
)

// A change is what one move did to the chance, in points: by choice, and then by luck.
type change struct {
	choice, luck float64
	mistake      bool
}

func reviewWith(start float64, changes ...change) *Review {
	r := &Review{Done: true, Chances: []float64{start / 100}}
	for i, c := range changes {
		kept := r.last() + c.choice/100
		if c.mistake {
			r.Mistakes = append(r.Mistakes, Mistake{Move: i, Best: r.last(), Kept: kept})
		}
		r.Kept, r.Chances = append(r.Kept, kept), append(r.Chances, kept+c.luck/100)
	}
	return r
}

func slip(points float64) change    { return change{choice: -points} }
func mistake(points float64) change { return change{choice: -points, mistake: true} }
func luck(points float64) change    { return change{luck: points} }

func TestTheSummaryNamesTheLargestCause(t *testing.T) {
	for want, r := range map[Summary]*Review{
		OpenWell:    reviewWith(50, slip(3)),
		OpenAnyway:  reviewWith(50, mistake(20)),
		NeverLikely: reviewWith(8, luck(-7)),
		ByLuck:      reviewWith(50, slip(5), luck(-44)),
		BySlips:     reviewWith(20, slip(6), slip(6), luck(-7)),
		ByMistake:   reviewWith(50, mistake(10), mistake(30), luck(-9)),
		ByMistakes:  reviewWith(50, mistake(15), mistake(14), mistake(13), luck(-7)),
		MostlyLuck:  reviewWith(50, mistake(10), luck(-39)),
		MostlySlips: reviewWith(14, slip(4), slip(4), luck(-2), mistake(3)),
	} {
		if got := r.Summary(); got != want {
			t.Errorf("%v: got %s, want %s", r.Chances, got, want)
		}
	}
}

func TestGoodLuckDoesNotHideTheBadLuckThatFollowed(t *testing.T) {
	if got := reviewWith(10, luck(60), slip(4), luck(-61), slip(3)).Summary(); got != ByLuck {
		t.Errorf("got %s", got)
	}
}

func TestTheKeyMomentsAreTheThreeLargestInTheOrderOfPlay(t *testing.T) {
	var moves []int
	for _, m := range reviewWith(90, mistake(12), mistake(9), mistake(30), mistake(10), mistake(20)).KeyMoments() {
		moves = append(moves, m.Move)
	}
	if !slices.Equal(moves, []int{0, 2, 4}) {
		t.Errorf("got the moves %v", moves)
	}
}

func TestAWinWasNearlyLostAtTheLowestPointOfEachFall(t *testing.T) {
	r := reviewWith(70, luck(-40), slip(10), luck(50), luck(-45), luck(75))
	if r.Won = true; !slices.Equal(r.CloseCalls(), []int{2, 4}) {
		t.Errorf("got the positions %v", r.CloseCalls())
	}
}
