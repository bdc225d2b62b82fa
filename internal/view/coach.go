package view

import (
	"cmp"

	"arachnid/internal/game"
	"arachnid/templates"
)

// coachFollowUps are the buttons that go with each of the coach's states.
var coachFollowUps = map[game.CoachSays][]game.Verb{
	game.Thinking:  {game.DoStop},
	game.CanWin:    {game.DoShow},
	game.CannotWin: {game.DoBack},
	game.TookBack:  {game.DoShow},
	game.Shows:     {game.DoStep, game.DoPlayOut, game.DoStop},
}

var verbIcons = map[game.Verb]string{
	game.DoStop: "stop", game.DoShow: "coach", game.DoBack: "first", game.DoStep: "next", game.DoPlayOut: "play",
}

func coachStatus(p templates.Page, t *game.Table) (s templates.Status) {
	switch c := t.Coach; {
	case c.Says == game.Shows:
		s.Text = p.T("hint.coach", "words", stretchWords(p, t.View, *cmp.Or(c.Stretch, new(game.Stretch)), c.Next), "left", p.Number(c.Left))
	case c.Losing != nil:
		s.Text = p.T("coach.losing", "moves", p.N("count.moves", c.Undone), "move", StepWords(p, *c.Losing))
	default:
		s.Text = p.T("coach."+string(c.Says), "moves", p.N("count.moves", c.Undone))
	}
	for _, verb := range coachFollowUps[t.Coach.Says] {
		s.Choices = append(s.Choices, templates.Choice{
			Label: p.T("coach." + string(verb)), Icon: verbIcons[verb], Field: "do", Value: string(verb),
		})
	}
	if id := t.Coach.KeptID; id != "" {
		s.Text, s.Choices = s.Text+" "+p.T("coach.kept"), append(s.Choices, reviewChoice(p, id))
	}
	return s
}
