package view

import (
	"arachnid/internal/game"
	"arachnid/templates"
)

// status picks the one thing that the status line says, most pressing first.
func status(p templates.Page, t *game.Table, r Request) templates.Status {
	switch {
	case t.Refusal != "" && !t.Repeated:
		return templates.Status{Text: p.T("refusal." + string(t.Refusal)), Refusal: true}
	case t.Win != nil || t.Clock.Paused:
		return templates.Status{}
	case t.Picked != nil:
		head, _ := t.View.Lift(t.Picked.From, t.Picked.Count)
		return templates.Status{Text: p.T("table.picked", "card", cardOf(head))}
	case r.Choosing:
		return templates.Status{Text: p.T("table.choose_card")}
	case t.Coach.Says != game.Silent:
		return coachStatus(p, t)
	case t.Hint != nil:
		return templates.Status{Text: hintWords(p, t)}
	case t.CanFinish:
		finish := templates.Choice{Label: p.T("table.finish"), Icon: "finish", Field: "do", Value: string(game.DoFinish)}
		return templates.Status{Text: p.T("table.can_finish"), Choices: []templates.Choice{finish}}
	case !t.Clock.Started:
		return openingStatus(p, t)
	}
	return templates.Status{}
}

func openingStatus(p templates.Page, t *game.Table) (s templates.Status) {
	switch {
	case t.Proof.UsedUp && t.Proof.Winnable:
		s.Text = p.T("table.nearest_grade")
	case t.Proof.UsedUp:
		s.Text = p.T("table.unproven")
	case t.Previous != nil && t.Previous.Moves == 0:
		s.Text = p.T("table.previous_deal")
	case t.Previous != nil:
		s.Text = p.T("table.previous", "moves", p.N("count.moves", t.Previous.Moves))
	case t.Best.Moves > 0 && t.Best.Time == 0:
		s.Text = p.T("table.best_untimed", "moves", p.N("count.moves", t.Best.Moves))
	case t.Best.Moves > 0:
		s.Text = p.T("table.best", "time", t.Best.Time, "moves", p.N("count.moves", t.Best.Moves))
	}
	if t.Previous != nil {
		s.Choices = []templates.Choice{resumeChoice(p.T("table.go_back"), t.Previous)}
	}
	return s
}

func resumeChoice(label string, other *game.Ref) templates.Choice {
	return templates.Choice{Label: label, Icon: "history", Path: templates.GamePath(other.ID) + "/resume"}
}
