package play

import (
	"time"

	"arachnid/internal/store"
)

// A silence longer than this counts as this long.
const longestSilence = 10 * time.Minute

// silence returns the time since the clock was last wound, within its limit.
func (g *game) silence(now store.Moment) time.Duration {
	if g.row.RunningSince == 0 {
		return 0
	}
	return min(max(time.Duration(now-g.row.RunningSince)*time.Millisecond, 0), longestSilence)
}

func (g *game) stopClock(now store.Moment) {
	g.row.ElapsedMS += g.silence(now).Milliseconds()
	g.row.RunningSince = 0
}

// windClock ends a pause, and lets the clock of a game in progress run on from now.
func (g *game) windClock(now store.Moment, tab string) {
	g.stopClock(now)
	g.row.Paused, g.watcher = false, tab
	if g.started() && !g.won() {
		g.row.RunningSince = now
	}
}

func (g *game) clock(now store.Moment) Clock {
	silence := g.silence(now)
	c := Clock{
		Elapsed: time.Duration(g.row.ElapsedMS)*time.Millisecond + silence,
		Started: g.started(),
		Paused:  g.row.Paused,
	}
	if g.row.RunningSince != 0 {
		c.RunsFor = longestSilence - silence
	}
	return c
}

func (t *turn) pause() error {
	if t.game.won() {
		return nil
	}
	t.player.stopSearch()
	t.game.stopClock(t.now)
	t.game.row.Paused = true
	return t.saveLatest(t.player, t.now, t.game)
}

func (t *turn) resume() error {
	if !t.game.row.Paused {
		return t.shown()
	}
	return t.commit()
}

// shown and hidden follow the player's eyes, so they do not make a game the latest.
func (t *turn) shown() error {
	g := t.game
	if !g.started() || g.won() || g.row.Paused {
		return nil
	}
	g.windClock(t.now, t.Tab)
	return t.save(t.player, g)
}

func (t *turn) hidden() error {
	g := t.game
	// On a reload or a change of tabs, the old page's word can arrive after the new one's.
	if g.watcher != "" && g.watcher != t.Tab {
		return nil
	}
	if g == t.player.latest {
		t.player.stopSearch()
	}
	if g.row.RunningSince == 0 {
		return nil
	}
	g.stopClock(t.now)
	return t.save(t.player, g)
}
