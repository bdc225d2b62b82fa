package web

import (
	"strings"

	"arachnid/internal/engine"
	"arachnid/internal/locale"
	"arachnid/internal/play"
	"arachnid/templates"
)

// narrate tells a screen reader what the request has done to the table.
func narrate(p templates.Page, t *play.Table, o outcome) string {
	var said []string
	switch {
	case t.Clock.Paused:
		return ""
	case o.restarted:
		said = append(said, p.T("said.restarted"))
	case len(t.Undone) > 0:
		said = append(said, p.T("said.undone", "move", stepWords(p, t.Undone[len(t.Undone)-1])))
	case len(t.Made) > 1 && t.Win != nil:
		said = append(said, p.T("said.many", "moves", p.N("count.moves", len(t.Made))))
	case len(t.Made) > 1:
		// Cards have gone up by themselves, and the player must learn which.
		for _, step := range t.Made {
			said = append(said, p.T("said.moved", "move", stepWords(p, step)))
		}
		said = append(said, aftermath(p, t.View, t.Made)...)
	case t.Last != nil:
		// Without script the page comes after a redirect, so this is told of the last move, whoever made it.
		said = append(narrateStep(p, t.View, *t.Last), aftermath(p, t.View, []engine.Step{*t.Last})...)
	}
	switch {
	case t.Win != nil && t.Clock.Elapsed == 0:
		said = append(said, p.T("said.won_untimed", "moves", p.N("count.moves", t.Moves)))
	case t.Win != nil:
		said = append(said, p.T("said.won", "time", t.Clock.Elapsed, "moves", p.N("count.moves", t.Moves)))
	case t.Stuck != play.NotStuck:
		said = append(said, p.T("table."+string(t.Stuck))+".")
	}
	return strings.Join(said, " ")
}

func narrateStep(p templates.Page, view *engine.View, step engine.Step) []string {
	switch {
	case !step.Move.IsDeal():
		return []string{p.T("said.moved", "move", stepWords(p, step))}
	case view.Variant().HasWaste() && step.Dealt() == 0:
		return []string{p.T("said.recycled")}
	case view.Variant().HasWaste():
		return nil // The card that now shows on the waste is told with the aftermath.
	}
	var names []string
	for column := range step.Dealt() {
		if step.RunsFrom(column) == 0 {
			names = append(names, p.CardName(cardOf(view.Column(column).Last())))
		}
	}
	return []string{p.T("said.dealt", "cards", strings.Join(names, ", "))}
}

// aftermath tells what the steps have uncovered or finished.
func aftermath(p templates.Page, view *engine.View, steps []engine.Step) (said []string) {
	var runs int
	var waste bool
	var turned, left [engine.MaxColumns]bool
	for _, step := range steps {
		runs += step.Runs()
		waste = waste || step.Move.From == engine.Waste || step.Move.IsDeal()
		for column := range view.Columns() {
			turned[column] = turned[column] || step.Turned(column)
			left[column] = left[column] || step.Move.From == engine.Place(column) || step.RunsFrom(column) > 0
		}
	}
	if runs > 0 {
		said = append(said, p.T("said.run", "n", view.Runs(), "of", len(view.Variant().Suits)))
	}
	if view.Won() {
		return said
	}
	for column := range view.Columns() {
		switch top, filled := view.Top(engine.Place(column)); {
		case filled && turned[column]:
			said = append(said, p.T("said.turned", "column", column+1, "card", cardOf(top)))
		case !filled && left[column]:
			said = append(said, p.T("said.emptied", "column", column+1))
		}
	}
	if top, filled := view.Top(engine.Waste); filled && waste {
		said = append(said, p.T("said.drawn", "card", cardOf(top)))
	}
	return said
}

// comingMoveWords is stepWords for a move that has not been made.
func comingMoveWords(p templates.Page, view *engine.View, m engine.Move) string {
	step := engine.Step{Move: m}
	if !m.IsDeal() {
		step.Card, _ = view.Lift(m.From, int(m.Count))
		step.Onto, _ = view.Top(m.To)
	}
	return stepWords(p, step)
}

// stepWords returns a phrase such as "Ten of spades onto the Jack of spades, column 5".
func stepWords(p templates.Page, step engine.Step) string {
	switch to := step.Move.To; {
	case step.Move.IsDeal():
		return p.T("move.deal")
	case to.IsFoundation():
		return p.T("move.up", "card", cardOf(step.Card))
	case step.Onto == 0:
		return p.T("move.gap", "card", cardOf(step.Card), "to", int(to)+1)
	default:
		return p.T("move.onto", "card", cardOf(step.Card), "onto", cardOf(step.Onto), "to", int(to)+1)
	}
}

func cardOf(c engine.Card) locale.Card { return locale.Card(c.String()) }
