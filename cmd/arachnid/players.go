package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"

	"arachnid/internal/store"
)

type playersCommand struct {
	dataFlag
	JSON bool `help:"Print one JSON object for each player."`

	List   listPlayersCommand  `cmd:"" default:"1" help:"List the players. This is the default."`
	Code   playerCodeCommand   `cmd:"" help:"Make a code that links a device to a player."`
	Rename renamePlayerCommand `cmd:"" help:"Rename a player."`
	Erase  erasePlayerCommand  `cmd:"" help:"Erase a player, with all their games."`
}

// list returns every player. It first upgrades a database of an older format, as starting the server would.
func (c *playersCommand) list(ctx context.Context, term terminal) (players []store.PlayerInfo, err error) {
	if err := requireDatabase(c.Data); err != nil {
		return nil, err
	}
	read := func(db store.Reader) (err error) {
		players, err = db.ListPlayers(ctx)
		return err
	}
	if err = store.Read(ctx, c.Data, read); errors.Is(err, store.ErrOlder) {
		var db *store.Store
		if db, err = store.Open(ctx, c.Data); err == nil {
			if db.Upgrade != nil {
				fmt.Fprintln(term.err, "Upgraded the database. The copy from before is", db.Upgrade.Backup)
			}
			err = errors.Join(read(db.Reader), db.Close())
		}
		err = errors.Join(err, matchFolderOwner(c.Data))
	}
	if err != nil {
		return nil, explainDataError(err, c.Data)
	}
	return players, nil
}

type listPlayersCommand struct{}

type playerJSON struct {
	ID         int64  `json:"id"`
	Name       string `json:"name"`
	Login      string `json:"login"`
	Games      int    `json:"games"`
	Wins       int    `json:"wins"`
	Damaged    int    `json:"damaged_games"`
	Bytes      int64  `json:"bytes"`
	Devices    int    `json:"devices"`
	HasKey     bool   `json:"has_key"`
	CreatedAt  string `json:"created_at"`
	LastVisit  string `json:"last_visit"`
	LatestGame string `json:"latest_game"`
}

func (listPlayersCommand) Run(ctx context.Context, term terminal, parent *playersCommand) error {
	players, err := parent.list(ctx, term)
	if err != nil {
		return err
	}
	if !parent.JSON {
		fmt.Fprintln(term.err, counted(len(players), "player"))
		return printPlayers(term.out, players)
	}
	for _, p := range players {
		if err := printJSON(term.out, playerJSON{
			ID: p.ID, Name: p.Name, Login: p.Login, Games: p.Games, Wins: p.Wins, Damaged: p.Damaged, Bytes: p.Bytes,
			Devices: p.Devices, HasKey: p.HasKey, CreatedAt: jsonTime(p.CreatedAt.Time()), LastVisit: jsonTime(p.LastVisit.Time()), LatestGame: p.LatestGame,
		}); err != nil {
			return err
		}
	}
	return nil
}

func jsonTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func printPlayers(w io.Writer, players []store.PlayerInfo) error {
	if len(players) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	// The name comes last, since letters of other widths would misalign what follows it.
	fmt.Fprintln(table, "ID\tGAMES\tWINS\tSIZE\tLAST VISIT\tLATEST GAME\tNAME")
	for _, p := range players {
		name := printable(p.Name)
		if p.Login != "" && p.Login != p.Name {
			name += " (signs in as " + printable(p.Login) + ")"
		}
		fmt.Fprintf(table, "%d\t%d\t%d\t%s\t%s\t%s\t%s\n", p.ID, p.Games, p.Wins, humanize.IBytes(uint64(p.Bytes)),
			p.LastVisit.Time().Format("2006-01-02 15:04 MST"), printable(p.LatestGame), name)
	}
	return table.Flush()
}

// printable escapes whatever a terminal would act on and not show, and gives "-" for no text.
func printable(text string) string {
	const zeroWidthJoiner, zeroWidthNonJoiner = '\u200D', '\u200C' // emoji and Persian need these
	switch {
	case text == "":
		return "-"
	case strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) && r != zeroWidthJoiner && r != zeroWidthNonJoiner }):
		return strconv.QuoteToGraphic(text)
	}
	return text
}
