package play

import (
	"context"
	"errors"
	"io"
	"reflect"
	"time"

	"arachnid/internal/archive"
	"arachnid/internal/prefs"
	"arachnid/internal/store"
)

// ImportTime is the longest that the upload of a file may take.
const ImportTime = time.Hour

// Imported says what an import did. Each game that has a move is added, updated or known.
type Imported struct {
	Added, Updated, Known int
	FalseWins             int  // games that claimed a win which their moves do not reach
	Adjusted              int  // games with a date, time or count that cannot be
	Settings              bool // the file's settings were taken
}

// Import adds the games of an export to the player's, all or none. Its error
// for a file that cannot be used is an *archive.Fault.
//
// The games are gathered under a player whom nobody can reach, a few to a
// write, and one last write commits them. The real player is not locked until then.
func (s *Service) Import(ctx context.Context, v Visitor, file io.Reader) (Imported, error) {
	in := &importing{Service: s, ctx: ctx, visitor: v, began: s.now(), seen: map[string]bool{}}
	err := s.withOwnPlayer(ctx, v, func(p *player) error {
		in.undatedAt = in.began
		if p.latest != nil {
			in.hasGames, in.undatedAt = true, min(in.began, p.latest.row.OpenedAt-1)
		}
		return nil
	})
	var settings prefs.Prefs
	if err == nil {
		settings, err = archive.Read(file, archive.Options{MaxMoves: s.MaxMoves, Now: s.Now()}, in.take)
	}
	if err == nil {
		err = in.flush()
	}
	if err == nil {
		err = s.withOwnPlayer(ctx, v, func(p *player) error { return in.commit(p, settings) })
	}
	if err != nil && in.chore.ID != 0 && !in.committed {
		// If this fails too, Tidy does it later.
		_ = s.finish(in.chore)
	}
	return in.Imported, err
}

type importing struct {
	*Service
	Imported
	ctx       context.Context
	visitor   Visitor
	hasGames  bool
	began     store.Moment
	undatedAt store.Moment // when a game with no date was opened: before the one in progress

	seen      map[string]bool // the ids of the games gathered so far
	waiting   []store.Game
	chore     store.Chore // discards what was gathered, unless it is committed
	committed bool
}

func (in *importing) take(entry *archive.Entry) error {
	g := &entry.Game
	kept, err := in.keptCopy(g.UID)
	for err == nil && kept != nil && !sameDeal(g, kept) {
		// Another game has this id. The new one is derived, so that importing again finds it.
		g.UID = archive.DeriveID(g.UID, g.Variant, string(g.Deal))
		kept, err = in.keptCopy(g.UID)
	}
	if err != nil {
		return err
	}
	wanted := kept == nil || supersedes(g, kept)
	in.count(entry, kept == nil, wanted)
	if !wanted {
		return in.ctx.Err()
	}
	in.fillIn(g)
	in.seen[g.UID] = true
	if in.waiting = append(in.waiting, *g); len(in.waiting) < gamesPerWrite {
		return in.ctx.Err()
	}
	return in.flush()
}

func (in *importing) count(entry *archive.Entry, isNew, wanted bool) {
	if entry.FalseWin {
		in.FalseWins++
	}
	if entry.Adjusted && wanted {
		in.Adjusted++
	}
	switch {
	case entry.Game.StartedAt == 0:
		// A deal that was only looked at is not in the history either.
	case isNew:
		in.Added++
	case wanted && !in.seen[entry.Game.UID]:
		in.Updated++
	default:
		in.Known++
	}
}

// keptCopy returns the game that has this id so far, or nil.
func (in *importing) keptCopy(uid string) (*store.Game, error) {
	holder := in.visitor.Player
	if in.seen[uid] {
		for i := len(in.waiting) - 1; i >= 0; i-- {
			if in.waiting[i].UID == uid {
				return &in.waiting[i], nil
			}
		}
		holder = in.chore.Source
	} else if !in.hasGames {
		return nil, nil
	}
	g, err := in.store.Game(in.ctx, holder, uid)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return &g, err
}

// fillIn gives a game what a file does not hold.
func (in *importing) fillIn(g *store.Game) {
	// No page that showed another copy may match this one.
	g.Rev = NewGameID()
	if g.UpdatedAt == 0 {
		g.UpdatedAt, g.OpenedAt = in.began, in.undatedAt
	}
}

func (in *importing) flush() error {
	if len(in.waiting) == 0 {
		return nil
	}
	var chore store.Chore
	err := in.write(func(tx *store.Tx) (err error) {
		if chore = in.chore; chore.ID == 0 {
			if chore, err = in.begin(tx); err != nil {
				return err
			}
		}
		for i := range in.waiting {
			g := &in.waiting[i]
			g.Player = chore.Source
			// A file may hold an earlier copy of the same game.
			if err := tx.DeleteGame(g.Player, g.UID); err != nil {
				return err
			}
			if _, err := tx.SaveGame(g); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		in.chore, in.waiting = chore, in.waiting[:0]
	}
	return err
}

func (in *importing) begin(tx *store.Tx) (store.Chore, error) {
	holder, err := tx.AddPlayer(in.ctx, in.began)
	if err != nil {
		return store.Chore{}, err
	}
	due := store.MomentOf(in.began.Time().Add(2 * ImportTime))
	return tx.AddChore(in.ctx, store.Chore{Kind: store.Discard, Source: holder, DueAt: due})
}

func (in *importing) commit(p *player, settings prefs.Prefs) error {
	settings, in.Settings = adopt(p.prefs, settings)
	if in.chore.ID == 0 && !in.Settings {
		return nil
	}
	now := in.now()
	if err := in.write(func(tx *store.Tx) error {
		if err := tx.SavePrefs(p.id, settings); err != nil || in.chore.ID == 0 {
			return err
		}
		if err := putDown(tx, p, now); err != nil {
			return err
		}
		return tx.CommitImport(in.chore.ID, p.id)
	}); err != nil {
		return err
	}
	in.committed = true
	return in.reload(in.ctx, p)
}

// adopt returns a file's settings if the player has changed none but the language, which stays.
func adopt(own, file prefs.Prefs) (settings prefs.Prefs, taken bool) {
	if own.Language != "" {
		file.Language = own.Language
	}
	file.Seen = own.Seen
	if !reflect.DeepEqual(own, prefs.Prefs{Language: own.Language, Seen: own.Seen}) || reflect.DeepEqual(own, file) {
		return own, false
	}
	return file, true
}
