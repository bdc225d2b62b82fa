package review

import (
	"slices"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

// A plantedGame is Hint's own game up to a point, one bad move, and then Hint's play again.
type plantedGame struct {
	*engine.Game
	bad int
}

// plantEarlyDeal deals where Hint went on to turn several cards before it dealt. That is
// bad by the rules of thumb of any guide, and is chosen without asking for a chance.
func plantEarlyDeal(t testing.TB, own *engine.Game) (plantedGame, bool) {
	const turnsGivenUp = 6
	g, turns := own.Clone(), 0
	bad := -1
	for i := own.Cursor() - 1; i >= 0; i-- {
		switch step := g.Step(i); {
		case step.Move.IsDeal():
			turns = 0
		case step.TurnedAny():
			turns++
		}
		if g.Seek(i); turns >= turnsGivenUp && g.Position().Check(engine.DealMove) == nil && (i == 0 || g.Step(i-1).Move.IsDeal()) {
			bad = i
		}
	}
	if bad < 0 {
		return plantedGame{}, false
	}
	g.Seek(bad)
	play(t, g, engine.DealMove)
	return plantedGame{followHint(t, g, bad+40), bad}, true
}

func TestAPlantedMistakeIsAKeyMomentAndHintsOwnGameHasNone(t *testing.T) {
	const games = 10
	planted, found := 0, 0
	for deal := uint64(1); planted < games; deal++ {
		own := followHint(t, newGame(t, "spider-4", engine.DealOf(deal)), 60)
		if mistakes := reviewOf(t, own).Mistakes; len(mistakes) > 0 {
			t.Errorf("deal %d: Hint's own game has the mistakes %+v", deal, mistakes)
		}
		g, ok := plantEarlyDeal(t, own)
		if !ok {
			continue
		}
		planted++
		r := reviewOf(t, g.Game)
		if slices.ContainsFunc(r.KeyMoments(), func(m Mistake) bool { return m.Move == g.bad }) {
			found++
		} else {
			t.Logf("deal %d: missed move %d, from %.3f to %.3f", deal, g.bad, r.Chances[g.bad], r.Kept[g.bad])
		}
	}
	if t.Logf("found %d of %d", found, planted); 5*found < 4*planted {
		t.Error("that is fewer than four in five")
	}
}

func TestHintsWholeGamesHaveNoMistakeInAnyVariant(t *testing.T) {
	for _, v := range engine.Variants() {
		g := followHint(t, engine.NewGame(v, "3"), 400)
		if r := reviewOf(t, g); len(r.Mistakes) > 0 || r.Won != g.Position().Won() || len(r.Chances) != g.Cursor()+1 {
			t.Errorf("%s: won %v, %d chances for %d moves, and the mistakes %+v", v.ID, r.Won, len(r.Chances), g.Cursor(), r.Mistakes)
		}
	}
}

// detour returns a move that shows no card, and the move that takes it back.
func detour(v *engine.View) []engine.Move {
	for _, m := range v.Legal() {
		after := *v
		if step, _ := after.Apply(m); m.IsDeal() || step.TurnedAny() || step.Runs() > 0 {
			continue
		}
		if back := (engine.Move{From: m.To, To: m.From, Count: m.Count}); after.Check(back) == nil {
			return []engine.Move{m, back}
		}
	}
	return nil
}

// withDetours is followHint with that many detours, where there is one, before each plan.
func withDetours(t testing.TB, g *engine.Game, moves, detours int) (made int) {
	for g.Cursor() < moves {
		if there := detour(g.Position().View()); there != nil {
			play(t, g, slices.Repeat(there, detours)...)
			made++
		}
		plans := hint.Plans(g.Position().View())
		if len(plans) == 0 {
			break
		}
		play(t, g, plans[0].Moves...)
	}
	return made
}

func TestGoingRoundByOtherMovesIsNoMistake(t *testing.T) {
	g := newGame(t, "spider-2", "2")
	if made := withDetours(t, g, 150, 1); made < 5 {
		t.Fatalf("the game has only %d detours", made)
	}
	if mistakes := reviewOf(t, g).Mistakes; len(mistakes) > 0 {
		t.Errorf("got the mistakes %+v", mistakes)
	}
}

func TestAMoveIsJudgedBeforeItsCardsShow(t *testing.T) {
	g := followHint(t, newGame(t, "spider-2", "1"), 40)
	r, lucky := reviewOf(t, g), 0
	for i := range r.Kept {
		before := viewAt(g, i)
		if !reveals(before, g.Step(i)) && r.Luck(i) != 0 {
			t.Errorf("move %d showed no card, and has the luck %v", i+1, r.Luck(i))
		}
		if want := hint.ChanceAfter(before, g.Step(i).Move); r.Kept[i] != want {
			t.Errorf("move %d kept %v, and the visible cards give %v", i+1, r.Kept[i], want)
		}
		if r.Luck(i) != 0 {
			lucky++
		}
	}
	if lucky == 0 {
		t.Error("no card made any difference")
	}
}
