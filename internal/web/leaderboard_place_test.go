package web_test

import (
	"testing"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/sitetest"
)

func TestAPlaceGoesToTheFirstWinWithoutTheCoach(t *testing.T) {
	won := sitetest.Win(t, "scorpion", 0)
	path := sitetest.Path(won)
	// A story is the steps of one player, Ann, on a site of her own.
	type story struct {
		*testing.T
		site *sitetest.Site
		ann  *sitetest.Client
	}
	type step func(story)
	win := func(extra int) step { return func(s story) { winSlowly(s.site, s.ann, won, extra) } }
	firstMove := func(s story) { s.ann.Replay(sitetest.UpTo(won, 1)) }
	otherMoves := func(s story) { s.ann.Play(path, engine.Notation(won.Moves[1:])...) }
	restart := func(s story) { s.ann.Play(path, "restart") }
	askCoach := func(s story) {
		for page := s.ann.Post(path, "do", "ask", "rev", s.ann.Get(path).Rev()); page.Find("[data-thinking]").Length() > 0; page = s.ann.Get(path) {
			time.Sleep(time.Millisecond)
		}
	}
	deleteGame := func(n int) step {
		return func(s story) { s.ann.Post("/games/" + exportedGames(s.T, s.ann)[n].ID + "/delete") }
	}
	reset := func(s story) { s.ann.Post("/records/scorpion/reset") }
	importMoves := func(n int) step {
		return func(s story) {
			s.ann.Import(sitetest.FileJSON(sitetest.GameJSON(sitetest.UpTo(won, n), `"elapsed_ms":60000`)))
		}
	}
	hideAfterEachMove := func(s story) {
		for _, m := range won.Moves {
			s.ann.Play(path, m.String())
			s.ann.Post(path, "do", "hidden")
		}
	}
	var other *sitetest.Client
	winElsewhere := func(extra int) step {
		return func(s story) {
			other = playerWith(s.site)
			winSlowly(s.site, other, won, extra)
		}
	}
	merge := func(s story) { other.Post("/devices/join", "code", linkCode(s.ann), "games", "merge") }

	for name, c := range map[string]struct {
		steps []step
		extra int    // the seconds that the win with the place took longer
		marks string // "" for no place
	}{
		"a faster second win":              {[]step{win(9), restart, win(0)}, 9, "Clean win"},
		"a second try":                     {[]step{firstMove, restart, win(0)}, 0, "not a first try"},
		"a win with the coach":             {[]step{firstMove, askCoach, otherMoves}, 0, ""},
		"a win after one with the coach":   {[]step{firstMove, askCoach, otherMoves, restart, win(5)}, 5, "not a first try, asked the coach"},
		"a deleted try":                    {[]step{firstMove, deleteGame(0), win(0)}, 0, "not a first try"},
		"a deleted question to the coach":  {[]step{firstMove, askCoach, reset, win(0)}, 0, "not a first try, asked the coach"},
		"a deleted win":                    {[]step{win(9), deleteGame(0), win(0)}, 0, ""},
		"a deleted second win":             {[]step{win(9), restart, win(0), deleteGame(1)}, 9, "Clean win"},
		"a reset":                          {[]step{win(9), reset, win(0)}, 0, ""},
		"an imported win":                  {[]step{importMoves(len(won.Moves))}, 0, ""},
		"an imported game, finished here":  {[]step{importMoves(1), otherMoves}, 0, ""},
		"an impossible time":               {[]step{hideAfterEachMove}, 0, ""},
		"a win after an impossible time":   {[]step{hideAfterEachMove, restart, win(0)}, 0, ""},
		"an earlier win that is merged in": {[]step{winElsewhere(9), win(0), merge}, 9, "Clean win"},
		"a later win that is merged in":    {[]step{win(9), winElsewhere(0), merge}, 9, "Clean win"},
		"a deleted win, and then a merge":  {[]step{win(9), deleteGame(0), winElsewhere(0), merge}, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			site := sitetest.Start(t)
			s := story{t, site, listedPlayer(site, "Ann")}
			for _, do := range c.steps {
				do(s)
			}
			if s.ann.Get(path).Find("#won").Length() != 1 {
				t.Fatal("the deal is not won")
			}
			page := boardOf(site.Client(), won)
			if c.marks == "" {
				wantBoard(t, page)
				return
			}
			wantBoard(t, page, "1, Ann, "+c.marks)
			if got := page.Find("td.time").Text(); got != timeOf(won, c.extra) {
				t.Errorf("the time is %s, want %s", got, timeOf(won, c.extra))
			}
		})
	}
}
