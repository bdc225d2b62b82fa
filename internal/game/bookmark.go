package game

import "arachnid/internal/engine"

// A Bookmark is a position that the player can return to.
type Bookmark struct {
	Moves int  // from the start of the deal; 0 when there is no bookmark
	Here  bool // it is the position on the table
}

func (g *Game) bookmark() Bookmark {
	moves := len(g.Bookmark) / engine.PackedMoveSize
	return Bookmark{Moves: moves, Here: moves > 0 && moves == g.Cursor && g.sharedWithBookmark() == moves}
}

// sharedWithBookmark returns how many of the bookmark's first moves are also the line's.
func (g *Game) sharedWithBookmark() (n int) {
	for ; n < min(len(g.Bookmark)/engine.PackedMoveSize, g.line.Len()); n++ {
		if m, _ := engine.PackedMove(g.Bookmark, n); m != g.line.Step(n).Move {
			break
		}
	}
	return n
}

func (g *Game) setBookmark(in input) Outcome {
	if g.Cursor == 0 {
		return refuse(NothingToBookmark)
	}
	return g.saveBookmark(in, g.Line[:g.Cursor*engine.PackedMoveSize])
}

func (g *Game) removeBookmark(in input) Outcome { return g.saveBookmark(in, nil) }

func (g *Game) saveBookmark(in input, moves []byte) Outcome {
	g.Bookmark = moves
	// They would hide the bookmark's words in the status line.
	g.hint = nil
	g.coach.dismiss()
	g.runClock(in.now, in.Tab)
	return Outcome{Next: SaveLatest}
}

// returnToBookmark undoes to where the line and the bookmark part, and makes the
// rest of the bookmark's moves. So it works after any undo and any other move.
func (g *Game) returnToBookmark(in input) Outcome {
	bookmark := g.bookmark()
	switch {
	case bookmark.Moves == 0:
		return refuse(NoBookmark)
	case bookmark.Here:
		return Outcome{}
	}
	shared, line := g.sharedWithBookmark(), g.line
	if shared < bookmark.Moves {
		var err error
		if line, err = engine.Unpack(g.Rules(), g.Deal, g.Bookmark, bookmark.Moves); err != nil {
			return refuse(NoBookmark)
		}
	}
	g.undoTo(shared)
	g.line = line
	g.line.Seek(bookmark.Moves)
	// The table jumps there, with no moves to show one by one.
	o := g.moved(in, bookmark.Moves)
	o.Returned = true
	return o
}
