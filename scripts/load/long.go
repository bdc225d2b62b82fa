package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"arachnid/internal/engine"
)

const (
	earlyMove, lateMove = 20, 2000
	// Each has to make 2,000 moves first, so they are fewer than the connections.
	longPlayers = 16
)

// measureLongGame compares one and the same move, made early and late in a game.
func (b *bench) measureLongGame(ctx context.Context) error {
	path, lead, toAndFro, err := endlessGame()
	if err != nil {
		return err
	}
	var sides [2][]actor
	for side, number := range []int{earlyMove, lateMove} {
		sides[side] = make([]actor, longPlayers)
		err := onConnections(ctx, b.site, longPlayers, func(ctx context.Context, i int, c *client) error {
			w := new(waverer)
			sides[side][i] = w
			err := w.open(c, path)
			for n := 0; n < number && err == nil && ctx.Err() == nil; n++ {
				if w.again = toAndFro[(n+1)%2]; n == 0 {
					w.again = lead
				}
				err = w.post(c, "move", w.again)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	early, late, err := b.compare(
		func() (result, error) { return round(ctx, b.site, sides[0], longPlayers, b.Round) },
		func() (result, error) { return round(ctx, b.site, sides[1], longPlayers, b.Round) })
	if err != nil {
		return err
	}
	report(fmt.Sprint("Move ", earlyMove), "%v", early)
	report(fmt.Sprint("Move ", lateMove), "%v", late)
	report("", "%.2f times the CPU, %.2f times the p50, on %d connections", ratio(late.cpu, early.cpu), ratio(late.p50, early.p50), longPlayers)
	return nil
}

// A waverer takes its last move back, and makes it again.
type waverer struct {
	player
	again  string
	undone bool
}

func (*waverer) prepare(*client) error { return nil }

func (w *waverer) move(c *client) error {
	if w.undone = !w.undone; w.undone {
		return w.post(c, "move", "undo")
	}
	return w.post(c, "move", w.again)
}

// endlessGame finds a four-suit deal in which, after one move, a card can go to and fro for ever.
func endlessGame() (path, lead string, toAndFro [2]string, err error) {
	v, err := engine.FindVariant("spider-4")
	if err != nil {
		return "", "", toAndFro, err
	}
	for n := 1; n < 100; n++ {
		deal := engine.Deal(strconv.Itoa(n))
		for _, first := range v.Start(deal).Legal() {
			g := engine.NewGame(v, deal)
			if g.Play(first) != nil {
				continue
			}
			for _, to := range g.Position().Legal() {
				fro := engine.Move{From: to.To, To: to.From, Count: to.Count}
				if again := g.Clone(); !to.IsDeal() && again.Play(to) == nil && again.Play(fro) == nil && again.Play(to) == nil {
					return pathOf(v, deal), first.String(), [2]string{to.String(), fro.String()}, nil
				}
			}
		}
	}
	return "", "", toAndFro, errors.New("no deal has a move that can be reversed")
}
