package web

import (
	"arachnid/internal/game"
	"arachnid/internal/review"
	"arachnid/internal/view"
	"arachnid/templates"
)

func (p *practice) render(req *request, o game.Outcome) error {
	page, t := req.page, p.game.Table(0)
	t.Outcome = o
	table := view.Practice(page, t, req.viewRequest())
	table.Action, table.Address, table.Rev = templates.PracticePath(p.of.ID, p.from), p.address(), p.rev()
	table.CanUndo = t.Moves > p.from
	table.Tip = templates.PracticePrompt(page, p.prompt(page, t), t.CanFinish)
	table.Tools = templates.PracticeTools(page, table, p.reviewPath())
	if req.htmx() {
		return req.render(statusOf(o.Refusal), templates.Game(page, table))
	}
	page.Title = page.T("practice.title", "variant", page.VariantName(p.of.Variant), "deal", string(p.of.Deal))
	return req.render(statusOf(o.Refusal), templates.TablePage(page, table))
}

// prompt returns what to say above the table.
func (p *practice) prompt(page templates.Page, t *game.Table) (prompt templates.Prompt) {
	fair := &p.of.report.Fair
	percent := func(chance float64) string { return review.Percent(page.Locale, chance) }
	mistake := fair.MistakeAt(p.from)
	switch attempt, compared := fair.Compare(p.game.Moves(), p.from); {
	case t.View.Won():
		prompt = templates.Prompt{Lead: page.T("practice.won"), Text: page.T("practice.won_text"), Over: true}
	case t.Stuck != game.NotStuck:
		prompt.Lead, prompt.Text = page.T("table."+string(t.Stuck)), page.T("practice.stuck_text")
	case compared:
		prompt.Lead, prompt.Text = attempt.Words(page.Locale)
	case t.Moves > p.from:
		prompt.Lead, prompt.Text = page.T("practice.playing"), page.T("practice.playing_text", "chance", percent(review.ChanceIn(t.View)))
	case mistake != nil:
		prompt.Lead = page.T("practice.find")
		prompt.Text = page.T("practice.find_text", "move", p.of.stepWords(p.from+1), "from", percent(mistake.Best), "to", percent(mistake.Kept))
	default:
		prompt.Lead, prompt.Text = page.T("practice.start"), page.T("practice.start_text")
	}
	if t.Refusal != "" {
		prompt.Lead, prompt.Refusal = page.T("refusal."+string(t.Refusal)), true
	}
	return prompt
}
