package game

// needsHelp reports whether an action on the cards is one that No undo puts away: any but a move, Restart and Finish.
func (a Action) needsHelp() bool {
	return a.Do != "" && a.Do != DoFinish || a.Move == Undo || a.Move == Redo
}

// hasNoUndo reports whether Undo, Hint and the coach are disabled. The player's
// setting decides until the game is begun, and the game then keeps that.
func (s *State) hasNoUndo(setting bool) bool { return s.NoUndo || setting && s.Untouched() }

// HasNoUndo reports whether Undo, Hint and the coach are disabled, given the player's setting.
func (t *Table) HasNoUndo(setting bool) bool { return t.noUndo || setting && t.untouched }
