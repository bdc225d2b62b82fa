package main

import (
	"testing"

	"arachnid/internal/store"
)

func TestPlayersTextCannotControlTheTerminal(t *testing.T) {
	for text, want := range map[string]string{"Аня": "Аня", "👩‍👧": "👩‍👧", "": "-", "a\x1b[2J": `"a\x1b[2J"`, "a\tb": `"a\tb"`, "a\u202eb": `"a\u202eb"`} {
		if got := printable(text); got != want {
			t.Errorf("%q is printed as %s", text, got)
		}
	}
}

func TestANumberNeverFindsAPlayerByName(t *testing.T) {
	players := []store.PlayerInfo{{ID: 1, Name: "7"}, {ID: 2, Name: "1"}, {ID: 3}}
	for _, c := range []struct {
		typed string
		want  int64
	}{{"1", 1}, {" #2 ", 2}, {"7", 0}, {"", 0}} {
		typed, want := c.typed, c.want
		if p, err := findPlayer(players, typed); p.ID != want || (err == nil) != (want != 0) {
			t.Errorf("%q finds player %d, %v", typed, p.ID, err)
		}
	}
}
