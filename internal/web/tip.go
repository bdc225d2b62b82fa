package web

import (
	"slices"

	"arachnid/internal/lesson"
	"arachnid/internal/play"
	"arachnid/internal/prefs"
	"arachnid/internal/tip"
	"arachnid/templates"
)

// addTip gives a quiet status line the offer of a lesson, or else a tip.
//
// Either puts its name in the table's form, and counts as seen once the player
// acts with it in sight. So showing one stores nothing, and a reload keeps it.
func addTip(p templates.Page, view *templates.Table, t *play.Table) {
	if view.Status.Text != "" || t.Win != nil || t.Clock.Paused || t.Stuck != play.NotStuck {
		return
	}
	variant := t.View.Variant()
	if l, taught := lesson.Of(variant.Game); taught && !t.Clock.Started {
		// Tips wait for the first move, or one would repeat the lesson that has just ended.
		if !p.Prefs.HasSeen(offerName(l)) {
			view.Tip = templates.LessonOffer(p, offerName(l), templates.LessonPath(variant, t.Deal))
		}
	} else if name := tip.For(t.View, p.Prefs.Seen); name != "" {
		view.Tip = templates.Tip(p, name)
	}
}

func offerName(l *lesson.Lesson) string { return "lesson-" + l.Game() }

// noteTip remembers the tip or offer that an action's form names.
func (s *server) noteTip(v *visit, a play.Action) {
	name := v.field("seen")
	// A tab reports its own comings and goings, which the player may not be watching.
	if name == "" || a.Do == play.DoShown || a.Do == play.DoHidden {
		return
	}
	if slices.Contains(tip.Names(), name) || slices.ContainsFunc(lesson.All(), func(l *lesson.Lesson) bool { return offerName(l) == name }) {
		s.markSeen(v, name)
	}
}

func (s *server) markSeen(v *visit, name string) {
	if v.Player == 0 || v.page.Prefs.HasSeen(name) {
		return
	}
	// If this cannot be saved the words come once more, which is no reason to refuse a move.
	if settings, err := s.play.ChangePrefs(v.ctx(), v.Visitor, func(p *prefs.Prefs) { p.MarkSeen(name) }); err == nil {
		v.usePrefs(settings)
	}
}
