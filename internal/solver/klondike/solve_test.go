package klondike

import (
	"math/rand/v2"
	"testing"

	"arachnid/internal/engine"
	"arachnid/internal/solver/search"
	"arachnid/internal/solver/solvertest"
)

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	for _, id := range []string{"klondike-1", "klondike-3"} {
		// Low cards have no gaps to go to. High ones fight over them, above cards that can come down.
		for name, ranks := range map[string][2]engine.Rank{"low": {engine.Ace, 5}, "high": {10, engine.King}} {
			t.Run(id+" "+name, func(t *testing.T) {
				r := rand.New(rand.NewPCG(1, 1))
				solvertest.Compare(t, Solve, func() *engine.Position {
					v := solvertest.Variant(id)
					v.Columns = 2 + r.IntN(3)
					if ranks[1] < engine.King {
						v.Columns += 2
					}
					return solvertest.Layout{
						Variant: v, Low: ranks[0], High: ranks[1], Suits: 4,
						Columns: v.Columns - r.IntN(2), Stock: 2 + r.IntN(10), Moves: r.IntN(12),
					}.Deal(r)
				})
			})
		}
	}
}

func TestFindsWinsThatNeedACardBack(t *testing.T) {
	for name, table := range map[string]string{
		"a card comes down to take another": "7h 5h 6H | 8H; foundations: 7S 4H",
		"a higher card comes down first":    "6h 4h 5H | 7H | 8H; foundations: 7S 3H",
	} {
		p := engine.MustDiagram("klondike-3", table)
		if verdict, line := Solve(search.NewBudget(t.Context(), 0), p); verdict != search.Winnable || !search.Wins(*p, line) {
			t.Errorf("%s: %s, %v", name, verdict, line)
		}
	}
}

func TestCardsKeepTheirFaces(t *testing.T) {
	v := solvertest.Variant("klondike-1")
	for c := range card(v.Cards()) {
		if face := c.face(); cardOf(face) != c {
			t.Errorf("%s is bit %d, and comes back as %d", face, c, cardOf(face))
		} else if face.Rank() < engine.King && (!v.Lands(face, (c+4).face()) || c.only().next().lowest().face() != face+1) {
			t.Errorf("%s has the wrong neighbours", face)
		}
	}
}
