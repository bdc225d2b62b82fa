package web

import (
	"arachnid/internal/play"
	"arachnid/templates"
)

// statusOf picks the one thing that the status line says, most pressing first.
func statusOf(p templates.Page, t *play.Table, o outcome) templates.Status {
	switch {
	case o.refusal != nil && !t.Repeated:
		_, key := refusalOf(o.refusal)
		return templates.Status{Text: p.T(key), Refusal: true}
	case t.Win != nil || t.Clock.Paused:
		return templates.Status{}
	case o.picked != nil:
		head, _ := t.View.Lift(o.picked.From, o.picked.Count)
		return templates.Status{Text: p.T("table.picked", "card", cardOf(head))}
	case o.choosing:
		return templates.Status{Text: p.T("table.choose_card")}
	case t.Coach.Says != play.Silent:
		return coachStatus(p, t)
	case t.Hint != nil:
		return templates.Status{Text: hintWords(p, t)}
	case t.CanFinish:
		finish := templates.Choice{Label: p.T("table.finish"), Icon: "finish", Field: "do", Value: string(play.DoFinish)}
		return templates.Status{Text: p.T("table.can_finish"), Choices: []templates.Choice{finish}}
	case !t.Clock.Started:
		return openingStatus(p, t)
	}
	return templates.Status{}
}

func openingStatus(p templates.Page, t *play.Table) (s templates.Status) {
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

func resumeChoice(label string, game *play.GameRef) templates.Choice {
	return templates.Choice{Label: label, Icon: "history", Path: templates.GamePath(game.ID) + "/resume"}
}

func hintWords(p templates.Page, t *play.Table) string {
	h := t.Hint
	if h.Of == 0 {
		return p.T("hint.none")
	}
	words := p.T("hint.says_deal")
	if !h.Move.IsDeal() {
		words = p.T("hint.says", "move", comingMoveWords(p, t.View, h.Move), "reason", p.T("hint.reason."+h.Reason))
	}
	if h.Number > 1 {
		return p.T("hint.counted", "n", h.Number, "of", h.Of, "hint", words)
	}
	return words
}

// coachFollowUps are the buttons that go with each of the coach's words.
var coachFollowUps = map[play.CoachSays][]play.Verb{
	play.Thinking:  {play.DoStop},
	play.CanWin:    {play.DoShow},
	play.CannotWin: {play.DoBack},
	play.TookBack:  {play.DoShow},
	play.Shows:     {play.DoStep, play.DoPlayOut, play.DoStop},
}

var verbIcons = map[play.Verb]string{
	play.DoStop: "stop", play.DoShow: "coach", play.DoBack: "first", play.DoStep: "next", play.DoPlayOut: "play",
}

func coachStatus(p templates.Page, t *play.Table) (s templates.Status) {
	switch c := t.Coach; {
	case c.Says == play.Shows:
		s.Text = p.T("coach.shows", "move", comingMoveWords(p, t.View, c.Next), "left", p.N("count.moves", c.Left))
	case c.Losing != nil:
		s.Text = p.T("coach.losing", "moves", p.N("count.moves", c.Undone), "move", stepWords(p, *c.Losing))
	default:
		s.Text = p.T("coach."+string(c.Says), "moves", p.N("count.moves", c.Undone))
	}
	for _, verb := range coachFollowUps[t.Coach.Says] {
		s.Choices = append(s.Choices, templates.Choice{
			Label: p.T("coach." + string(verb)), Icon: verbIcons[verb], Field: "do", Value: string(verb),
		})
	}
	return s
}
