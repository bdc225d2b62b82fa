package play

import (
	"arachnid/internal/engine"
	"arachnid/internal/hint"
)

func (t *turn) move() error {
	switch t.Move {
	case "restart":
		return t.restart()
	case "undo":
		return t.undo()
	case "redo":
		return t.redo()
	}
	m, err := engine.ParseMove(t.Move)
	if err != nil {
		return err
	}
	if err := t.roomFor(1); err != nil {
		return err
	}
	g := t.game
	if err := g.line.Play(m); err != nil {
		return err
	}
	t.noteMade(g.line.Cursor() - 1)
	if len(g.plan) > 0 && g.plan[0] == t.made[0].Move {
		return t.commitPlanned(1)
	}
	g.plan = nil
	// A card that was just taken down must not fly straight back.
	if t.player.prefs.AutoUp && g.line.Variant().HasFoundations() && !t.made[0].Move.From.IsFoundation() {
		t.sendSafeCardsUp()
	}
	return t.commitChange()
}

func (t *turn) roomFor(moves int) error {
	switch {
	case t.game.won():
		return engine.ErrWon
	case t.game.line.Cursor()+moves > t.MaxMoves:
		return ErrMoveLimit
	}
	return nil
}

// noteMade adds the steps from that cursor on to what the turn has made.
func (t *turn) noteMade(from int) {
	for i := from; i < t.game.line.Cursor(); i++ {
		t.made = append(t.made, t.game.line.Step(i))
	}
}

func (t *turn) sendSafeCardsUp() {
	line := t.game.line
	from := line.Cursor()
	for line.Cursor() < t.MaxMoves {
		m, ok := hint.SafeUp(line.Position().View())
		if !ok || line.PlayAlong(m) != nil {
			break
		}
	}
	t.noteMade(from)
}

func (t *turn) undo() error {
	g := t.game
	if g.won() {
		return engine.ErrWon
	}
	from := g.line.Cursor()
	if !g.line.Undo() {
		return ErrNothingToUndo
	}
	for i := from - 1; i >= g.line.Cursor(); i-- {
		t.undone = append(t.undone, g.line.Step(i))
	}
	g.row.Undos++
	g.plan = nil
	return t.commitChange()
}

func (t *turn) redo() error {
	g := t.game
	if g.won() {
		return engine.ErrWon
	}
	from := g.line.Cursor()
	if !g.line.Redo() {
		return ErrNothingToRedo
	}
	t.noteMade(from)
	g.plan = nil
	return t.commitChange()
}

func (t *turn) finish() error {
	moves := hint.Finish(t.game.line.Position().View())
	if err := t.roomFor(len(moves)); err != nil {
		return err
	}
	if len(moves) == 0 {
		return ErrCannotFinish
	}
	if err := t.playAll(moves); err != nil {
		return err
	}
	return t.commitChange()
}

// playAll makes every move of a line, or none.
func (t *turn) playAll(moves []engine.Move) error {
	line := t.game.line.Clone()
	from := line.Cursor()
	for _, m := range moves {
		if err := line.Play(m); err != nil {
			return err
		}
	}
	t.game.line = line
	t.noteMade(from)
	return nil
}
