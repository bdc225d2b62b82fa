package templates

// A Share is a deal to pass on. It gives away only the words that the player sends, and what the leaderboard shows of them.
type Share struct {
	Path string // the deal's
	Text string // a line, and the link on the next
	// Going is Text for a game in progress, with {time} and {moves} left for the
	// script, since the menu is not drawn again after each move.
	Going string

	Challenge bool // the link in Text leads to the player's result, and from there to the deal
}
