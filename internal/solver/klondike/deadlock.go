package klondike

// deadlocked plays a relaxed game, in which all the talon is playable, and a
// card that has been in a column always takes any card that lands on it. Whatever the real
// game can do, that one can, so a loss there is a proof.
func (l *layout) deadlocked(s *state) bool {
	shown, raised, hidden := s.shown, s.raised, s.hidden
	waiting := s.shown &^ s.built
	for hidden != 0 {
		landing := shown.either()>>4 | kings
		rising := (raised.next() | aces) &^ hidden &^ raised
		coming := landing &^ hidden &^ shown
		leaving := waiting & (landing | raised)
		if rising|coming|leaving == 0 {
			return true
		}
		raised, shown, waiting = raised|rising, shown|coming, waiting&^leaving
		for c := range leaving.all {
			under := l.under[c]
			hidden, shown, waiting = hidden&^under, shown|under, waiting|under
		}
	}
	return false
}
