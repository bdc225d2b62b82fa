package templates

// A Share is a deal to pass on. It holds nothing of the player's but the words that they choose to send.
type Share struct {
	Path string // the deal's
	Text string // a line, and the link on the next
	// Going is Text for a game in progress, with {time} and {moves} left for the
	// script, since the menu is not drawn again after each move.
	Going string
}
