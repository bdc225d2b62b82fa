package coach

import (
	"context"
	"time"

	"arachnid/internal/engine"
	"arachnid/internal/solver"
)

// A review judges about eight positions, so each gets a share of the limit.
const reviewShare = 3

// Known returns the cached verdict on a position, without a search.
func (c *Coach) Known(p *engine.Position) (solver.Result, bool) { return c.answers.get(p) }

// Judge solves a position. Call it from a search that Start runs. The result's
// moves are shared, and must not be changed.
func (c *Coach) Judge(ctx context.Context, p *engine.Position) solver.Result {
	return c.judge(ctx, p, c.limit)
}

func (c *Coach) judge(ctx context.Context, p *engine.Position, limit time.Duration) solver.Result {
	if result, ok := c.answers.get(p); ok {
		return result
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	result := solver.Solve(ctx, p, 0)
	// "Could not tell" is not kept: a quieter moment may do better.
	if result.Verdict != solver.Unknown {
		c.answers.put(p, result)
	}
	return result
}

// A Review is the latest point of a game from which a win is proven.
type Review struct {
	Cursor int // -1 if there is none
	// NextLoses is whether the position after Cursor is proven lost. With
	// Cursor -1, that is the deal itself.
	NextLoses bool
}

// Review looks back from the game's cursor, which it moves. Every position
// before a winnable one is winnable, by the moves that were played, so it
// bisects. Call it from a search that Start runs.
func (c *Coach) Review(ctx context.Context, g *engine.Game) Review {
	won, notWon := -1, g.Cursor()+1
	var nextLoses bool
	probe := func(cursor int, limit time.Duration) {
		g.Seek(cursor)
		if verdict := c.judge(ctx, g.Position(), limit).Verdict; verdict == solver.Winnable {
			won = cursor
		} else {
			notWon, nextLoses = cursor, verdict == solver.Unwinnable
		}
	}
	last := g.Cursor()
	probe(last, c.limit/reviewShare)
	for notWon-won > 1 && ctx.Err() == nil {
		probe((won+notWon)/2, c.limit/reviewShare)
	}
	// The one position that the answer hangs on deserves the full limit. Each
	// time that it proves winnable, the next takes its place.
	for tries := 0; tries < 2 && !nextLoses && notWon <= last && notWon == won+1 && ctx.Err() == nil; tries++ {
		doubted := notWon
		if probe(doubted, c.limit); won != doubted {
			break
		}
		notWon++
	}
	return Review{Cursor: won, NextLoses: nextLoses}
}
