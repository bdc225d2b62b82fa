package search

import "arachnid/internal/engine"

// An Input is what the network is given for one position.
type Input struct {
	Features []int32
	Head     int
}

// Input returns the network's input at an ending, or so many steps before it.
// The training program learns from these.
func (s *Search) Input(e Ending, before int) Input {
	at, event := e.node, e.Event
	for ; before > 0; before-- {
		if event != Deal && at > 0 {
			at = s.nodes[at].parent
		}
		if event = Quiet; s.nodes[at].turned > 0 {
			event = Turn
		}
	}
	t := &s.nodes[at].table
	features := s.appendFixed(s.features[:0])
	for _, id := range t.columns[:s.variant.Columns] {
		if s.all[id].summary == 0 {
			// The table is lost, and was not evaluated.
			return Input{}
		}
		features = s.appendColumn(features, id, &summary{})
	}
	s.features = s.appendEvent(s.appendTable(features, t, s.totals(t)), t, s.totals(t), event)
	return Input{s.features, s.head(event)}
}

// Choices calls yield with the features of every move that the line to an ending
// could have made at each step, and whether it made it. The policy learns from these.
func (s *Search) Choices(e Ending, yield func(f MoveFeatures, made bool)) {
	for at := e.node; at > 0; at = s.nodes[at].parent {
		parent := s.nodes[at].parent
		o := s.outlineOf(parent)
		for _, option := range s.optionsAt(parent) {
			yield(s.moveFeatures(&s.nodes[parent].table, &o, option), option.move == s.nodes[at].move)
		}
	}
}

// Weights returns the terms of a variant's worth by name, for tuning. No search may run while one is
// changed. It leaves out the measures of mess, which are divisors and must not fall below 0.
func Weights(v *engine.Variant) map[string]*int32 {
	w := weightsFor(v)
	return map[string]*int32{
		"hidden": &w.hidden, "deep": &w.deep, "anyHidden": &w.anyHidden, "cover": &w.cover, "fresh": &w.fresh,
		"turnable": &w.turnable, "longRun": &w.longRun, "base": &w.base, "baseRank": &w.baseRank, "mixed": &w.mixed,
		"mixedRank": &w.mixedRank, "onHidden": &w.onHidden, "loose": &w.loose, "looseRank": &w.looseRank, "king": &w.king,
		"blocks": &w.blocks, "rising": &w.rising, "reversed": &w.reversed, "clearable": &w.clearable, "aceEnd": &w.aceEnd,
		"deadEnd": &w.deadEnd, "variety": &w.variety, "gap": &w.gap, "firstGap": &w.firstGap, "lateGap": &w.lateGap,
		"run": &w.run, "up": &w.up, "early": &w.early, "firstPass": &w.firstPass, "talon": &w.talon, "deal": &w.deal,
	}
}
