package records

// A Progress is where an unwon game stopped, and how far it got. The zero value means that this is not known.
type Progress struct {
	Dead      bool // no move leads anywhere
	Abandoned bool // New deal left it, and it has not been resumed since
	Retried   bool // a later game of its deal has taken its place

	// Built counts finished runs, or cards on the foundations in a game that has those. A win needs ToBuild.
	Built, ToBuild int
	// Turned of the Hidden cards that were dealt face down have been turned.
	Turned, Hidden int
}

// Ending returns the code for why the game stopped, or "" if it can simply go on.
func (s Progress) Ending() string {
	switch {
	case s.Dead:
		return "dead"
	case s.Abandoned:
		return "abandoned"
	case s.Retried:
		return "retried"
	}
	return ""
}
