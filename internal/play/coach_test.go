package play_test

import (
	"testing"
	"time"

	"arachnid/internal/play"
	"arachnid/internal/sitetest"
)

// lose makes the first legal move until the game is stuck.
func (s *sitter) lose() *sitter {
	s.t.Helper()
	for s.Stuck == play.NotStuck {
		s.move(s.View.Legal()[0].String())
	}
	return s
}

func TestALostGameIsTakenBackAndShownToTheWin(t *testing.T) {
	site := sitetest.Start(t)
	s := sitDown(t, site, "scorpion", "5").lose()
	lost := s.Moves
	if s.Coach.Coached || s.do(play.DoAsk).Coach != (play.Coach{Says: play.CannotWin, Coached: true}) {
		t.Fatalf("asked: %+v", s.Coach)
	}
	if c := s.do(play.DoBack).Coach; c.Says != play.TookBack || c.Undone != lost-s.Moves || c.Losing == nil {
		t.Fatalf("taken back to %d of %d: %+v", s.Moves, lost, c)
	}
	losing := *s.Coach.Losing
	if s.move("redo"); *s.Last != losing || s.do(play.DoAsk).Coach.Says != play.CannotWin {
		t.Errorf("redo made %v, and the coach says %s", s.Last.Move, s.Coach.Says)
	}
	if s.move("undo").do(play.DoAsk).Coach.Says != play.CanWin {
		t.Errorf("before the losing move the coach says %s", s.Coach.Says)
	}

	// By hand, by Step or by asking again, the line only gets shorter.
	for left := s.do(play.DoShow).Coach.Left; left > 5; left-- {
		if s.Coach.Says != play.Shows || s.Coach.Left != left {
			t.Fatalf("with %d left: %+v", left, s.Coach)
		}
		if left%2 == 0 {
			s.do(play.DoStep)
		} else {
			s.move(s.Coach.Next.String()).do(play.DoStop).do(play.DoShow)
		}
	}
	if s.do(play.DoPlayOut); s.Win == nil || !s.Win.Coached || s.Best != (play.Bests{}) {
		t.Errorf("win %+v, bests %+v", s.Win, s.Best)
	}
}

func TestAnAnswerCoachesEveryUnwonGameOfTheDeal(t *testing.T) {
	site, won := sitetest.Start(t), sitetest.Win(t, "scorpion", 0)
	s := sitDown(t, site, "scorpion", won.Deal).move(won.Moves[0].String())
	earlier := s.GameID
	s.move("restart").do(play.DoAsk)
	site.Restart()
	if s.reload().move("restart").win(won, time.Minute); !s.Win.Coached {
		t.Error("a later game is not coached")
	}
	if !s.see(site.Play.Resume(t.Context(), s.visitor, earlier)).Coach.Coached {
		t.Error("an earlier game, resumed, is not coached")
	}
	if s.win(sitetest.Win(t, "scorpion", 1), time.Minute); s.Win.Coached || !s.Win.BestTime {
		t.Errorf("another deal: %+v", s.Win)
	}
}

func TestADealThatWasNeverWinnableIsNotTakenBack(t *testing.T) {
	s := sitDown(t, sitetest.Start(t), "scorpion", "1").move("deal").do(play.DoBack)
	if s.Coach.Says != play.NeverCould || s.Moves != 1 {
		t.Errorf("%+v at move %d", s.Coach, s.Moves)
	}
}

func TestCouldNotTellIsNoAnswer(t *testing.T) {
	site := sitetest.Start(t, func(s *sitetest.Settings) { s.Play.SolverLimit = time.Nanosecond })
	s := sitDown(t, site, "spider-4", "14934").move("deal")
	for _, verb := range []play.Verb{play.DoAsk, play.DoBack, play.DoShow} {
		if s.do(verb); s.Coach != (play.Coach{Says: play.CannotTell}) || s.Moves != 1 {
			t.Errorf("%s: %+v", verb, s.Coach)
		}
	}
}

// No search ends on four-suit deal 14934, so each of these holds its place until it is cancelled.
func TestAFullQueueIsBusyUntilAPlayerMovesOrLeaves(t *testing.T) {
	site := sitetest.Start(t)
	var thinking []*sitter
	ask := func() *sitter {
		s := sitDown(t, site, "spider-4", "14934")
		return s.see(s.try(play.Action{Do: play.DoAsk}))
	}
	for s := ask(); s.Coach.Says != play.Busy; s = ask() {
		if thinking = append(thinking, s); s.Coach.Says != play.Thinking || len(thinking) > 20 {
			t.Fatalf("player %d: %+v", len(thinking), s.Coach)
		}
	}
	for i, s := range thinking {
		s.see(s.try([]play.Action{{Move: "deal"}, {Do: play.DoHidden}, {Do: play.DoStop}, {Do: play.DoNew}}[i%4]))
		if s.reload().Coach != (play.Coach{}) {
			t.Errorf("player %d: %+v", i, s.Coach)
		}
	}
	s := sitDown(t, site, "scorpion", "5")
	for s.do(play.DoAsk).Coach.Says == play.Busy {
		time.Sleep(10 * time.Millisecond)
	}
	if s.Coach.Says != play.CanWin {
		t.Errorf("afterwards: %+v", s.Coach)
	}
}
