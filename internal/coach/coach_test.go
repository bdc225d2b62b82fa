package coach

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

func TestTheQueueIsBoundedAndACancelledSearchNeverRuns(t *testing.T) {
	c := New(1, time.Minute)
	running, release := make(chan struct{}), make(chan struct{})
	c.Start(t.Context(), func() { close(running); <-release })
	<-running

	ctx, cancel := context.WithCancel(t.Context())
	var ran atomic.Int32
	for i := range waitingPerCore + 1 {
		if queued := c.Start(ctx, func() { ran.Add(1) }); queued != (i < waitingPerCore) {
			t.Errorf("search %d: queued is %v", i, queued)
		}
	}
	cancel()
	close(release)
	c.Wait()
	if ran.Load() != 0 {
		t.Errorf("%d cancelled searches ran", ran.Load())
	}
	if !c.Start(t.Context(), func() {}) {
		t.Error("the queue stayed full")
	}
	c.Wait()
}

func TestOnlyAProofIsCached(t *testing.T) {
	c := New(1, time.Minute)
	start := engine.Variants()[0].Start("1")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if got := c.Judge(cancelled, start).Verdict; got != solver.Unknown {
		t.Fatalf("a cancelled search said %s", got)
	}
	if _, known := c.Known(start); known {
		t.Error("an undecided position was cached")
	}
	c.Judge(t.Context(), start)
	if got := c.Judge(cancelled, start).Verdict; got != solver.Winnable {
		t.Errorf("the cache said %s", got)
	}
}

func TestReviewFindsTheLastWinnablePosition(t *testing.T) {
	scorpion, _ := engine.FindVariant("scorpion")
	for _, deal := range []engine.Deal{"1", "5"} {
		game, want := engine.NewGame(scorpion, deal), -1
		for game.Cursor() < 25 {
			if solver.Solve(t.Context(), game.Position(), 0).Verdict == solver.Winnable {
				want = game.Cursor()
			}
			legal := game.Position().Legal()
			if len(legal) == 0 || game.Play(legal[0]) != nil {
				break
			}
		}
		if got := New(1, time.Minute).Review(t.Context(), game); got != (Review{Cursor: want, NextLoses: true}) || (want < 0) != (deal == "1") {
			t.Errorf("deal %s: got %+v, want cursor %d", deal, got, want)
		}
	}
}

func TestReviewBlamesNoMoveWithoutAProof(t *testing.T) {
	game := engine.NewGame(engine.Variants()[2], "1")
	c := New(1, time.Nanosecond)
	c.answers.put(game.Position(), solver.Result{Verdict: solver.Winnable})
	if err := game.Play(engine.DealMove); err != nil {
		t.Fatal(err)
	}
	if got := c.Review(t.Context(), game); got != (Review{Cursor: 0}) {
		t.Errorf("got %+v", got)
	}
}
