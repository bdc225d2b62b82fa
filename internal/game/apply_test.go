package game

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"arachnid/internal/engine"
)

func randomAction(random *rand.Rand, g *Game) Action {
	others := []Action{
		{Move: Undo}, {Move: Redo}, {Move: "1>2:1"}, {Move: "?"}, {Do: "?"}, {Card: strconv.Itoa(random.IntN(110))},
		{Do: DoFinish}, {Do: DoPause}, {Do: DoResume}, {Do: DoShown}, {Do: DoHidden},
		{Do: DoUndoToDeal}, {Do: DoBookmark}, {Do: DoToBookmark}, {Do: DoRemoveBookmark},
	}
	a := others[random.IntN(len(others))]
	if legal := g.View().Legal(); len(legal) > 0 && random.IntN(2) == 0 {
		a = Action{Move: legal[random.IntN(len(legal))].String()}
	}
	if random.IntN(20) > 0 {
		a.Rev = g.Rev
	}
	return a
}

func TestARefusalChangesNothingAndASavedGameOpensTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, v := range engine.Variants() {
		g := start(t, v.ID, "7")
		for now := Moment(1); now < 300_000; now += 1000 {
			before, a := g.Table(now), randomAction(random, g)
			if o := g.Apply(a, now, Options{MaxMoves: 60, AutoUp: true, MultiStep: true}); o.Refusal != "" && !reflect.DeepEqual(g.Table(now), before) {
				t.Fatalf("%s: %+v was refused as %s, and changed the table", v.ID, a, o.Refusal)
			}
			opened, err := Open(g.State)
			if err != nil || !reflect.DeepEqual(opened.Table(now), g.Table(now)) {
				t.Fatalf("%s: after %+v the saved game opens differently: %v", v.ID, a, err)
			}
		}
	}
}
