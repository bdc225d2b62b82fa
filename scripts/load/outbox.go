package main

import (
	"bytes"
	"fmt"
	"strconv"
	"time"
)

// An outboxPlayer sends each move as an outbox of one action, as the table's script does.
type outboxPlayer struct {
	player
	seq       int
	confirmed string // the games of the last reply, as JSON
}

func (p *outboxPlayer) prepare(c *client) error {
	if len(p.left) > 0 {
		return nil
	}
	if err := p.player.prepare(c); err != nil {
		return err
	}
	return p.sync(c, "")
}

func (p *outboxPlayer) move(c *client) error {
	next := p.left[0]
	p.left, p.seq = p.left[1:], p.seq+1
	now := strconv.FormatInt(time.Now().UnixMilli(), 10)
	return p.sync(c, `{"outbox":1,"id":"load-test","sent":`+now+`,"games":`+p.confirmed+
		`,"actions":[{"seq":`+strconv.Itoa(p.seq)+`,"at":`+now+`,"table":"`+p.path+`","move":"`+next+`"}]}`)
}

func (p *outboxPlayer) sync(c *client, outbox string) error {
	if _, err := c.send("/sync?table="+p.path, p.cookie, outbox); err != nil {
		return err
	}
	for _, size := range []int{4 * prefixBytes, c.body.Len()} {
		head, after, _ := bytes.Cut(c.decompress(size), []byte(`"games":`))
		games, _, found := bytes.Cut(after, []byte(`,"settings":`))
		if found && (outbox == "" || bytes.Contains(head, []byte(`"done":`+strconv.Itoa(p.seq)+`,`))) {
			p.confirmed = string(games)
			return nil
		}
	}
	return fmt.Errorf("the move was not confirmed: %.200s", c.decompress(c.body.Len()))
}

func (b *bench) newOutboxPlayers(n int) []actor {
	players := make([]actor, n)
	for i := range players {
		players[i] = &outboxPlayer{player: player{games: b.games, first: i}}
	}
	return players
}
