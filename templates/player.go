package templates

import (
	"net/url"
	"strconv"
	"strings"
)

// A Player is someone who plays on this browser, or who appears in the results.
type Player struct {
	ID     string // names them in this browser's forms; "" in the results
	Number int64  // their number on the server, or 0 before their first move
	Name   string // "" if they have none
}

// Household reports whether the browser has a named player or several, so that pages should say whose they are.
func (p Page) Household() bool { return len(p.Players) > 1 || p.Player.Name != "" }

// NameOf returns what to call one of this browser's players.
func (p Page) NameOf(player Player) string { return p.nameAmong(player, p.Players) }

// nameAmong returns a player's name, with their number if one of the others has the same name.
func (p Page) nameAmong(player Player, others []Player) string {
	name := player.Name
	if name == "" {
		name = p.T("players.unnamed")
	}
	for _, other := range others {
		if other.Number != player.Number && strings.EqualFold(other.Name, player.Name) {
			return name + " #" + strconv.FormatInt(player.Number, 10)
		}
	}
	return name
}

// AsPlayer returns a path that names a player, as the player field of a form does.
func AsPlayer(path, id string) string {
	path, fragment, hasFragment := strings.Cut(path, "#")
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	path += separator + "player=" + url.QueryEscape(id)
	if hasFragment {
		path += "#" + fragment
	}
	return path
}
