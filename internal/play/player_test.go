package play_test

import (
	"testing"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/internal/sitetest"
)

// A sitter is a player at one table, who fails the test on any refusal.
type sitter struct {
	*play.Table
	t       *testing.T
	site    *sitetest.Site
	visitor play.Visitor
}

func sitDown(t *testing.T, site *sitetest.Site, variant string, deal engine.Deal) *sitter {
	t.Helper()
	s := &sitter{t: t, site: site, visitor: play.Visitor{Session: play.NewGameID()}}
	var err error
	if s.visitor.Player, err = site.Store.KeepSession(t.Context(), s.visitor.Session, "", site.Clock.Now()); err != nil {
		t.Fatal(err)
	}
	return s.open(variant, deal)
}

func (s *sitter) see(table *play.Table, err error) *sitter {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	s.Table = table
	return s
}

// open goes to a deal, or for "" to the variant's game in progress.
func (s *sitter) open(variant string, deal engine.Deal) *sitter {
	s.t.Helper()
	if deal == "" {
		return s.see(s.site.Play.Current(s.t.Context(), s.visitor, sitetest.Variant(s.t, variant)))
	}
	return s.see(s.site.Play.Table(s.t.Context(), s.visitor, sitetest.Variant(s.t, variant), deal))
}

func (s *sitter) reload() *sitter {
	s.t.Helper()
	return s.open(s.View.Variant().ID, s.Deal)
}

func (s *sitter) try(a play.Action) (*play.Table, error) {
	a.Rev = s.Rev
	return s.site.Play.Act(s.t.Context(), s.visitor, s.View.Variant(), s.Deal, a)
}

// do waits for the coach, if it has to think.
func (s *sitter) do(verb play.Verb) *sitter {
	s.t.Helper()
	for s.see(s.try(play.Action{Do: verb})); s.Coach.Says == play.Thinking; s.reload() {
		time.Sleep(10 * time.Millisecond)
	}
	return s
}

func (s *sitter) move(moves ...string) *sitter {
	s.t.Helper()
	for _, m := range moves {
		s.see(s.try(play.Action{Move: m}))
	}
	return s
}

// win plays a won game in that time.
func (s *sitter) win(r engine.Record, took time.Duration) *sitter {
	s.t.Helper()
	moves := engine.Notation(r.Moves)
	s.open(r.Variant.ID, r.Deal).move(moves[0])
	s.site.Clock.Advance(took)
	s.move(moves[1:]...)
	s.site.Clock.Advance(time.Second)
	return s
}

func (s *sitter) prefer(change func(*prefs.Prefs)) *sitter {
	s.t.Helper()
	_, err := s.site.Play.ChangePrefs(s.t.Context(), s.visitor, change)
	return s.see(s.Table, err)
}
