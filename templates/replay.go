package templates

import "strconv"

// A ReplayFrame is a game's board after a number of its moves, with the last of them in words.
type ReplayFrame struct {
	Move  int
	Board Board
	Words string
}

func replayPath(id string, move int) string { return GamePath(id) + "?move=" + strconv.Itoa(move) }

// replaySpeeds are multiples of the usual pace.
var replaySpeeds = []string{"0.5", "1", "2", "4"}
