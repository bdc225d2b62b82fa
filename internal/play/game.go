package play

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"arachnid/internal/engine"
	"arachnid/internal/store"
)

// firstRev is the revision of a deal that the player has not moved in yet. It
// is fixed because a GET stores nothing.
const firstRev = "0"

// A game is a stored row with its position worked out.
type game struct {
	row   store.Game
	line  *engine.Game
	proof Proof
	// saved is the row as the database has it, to tell how much of it to write.
	saved store.Game

	// The rest is not stored. It lasts while this is the player's latest game.
	watcher string // the tab that last showed the cards
	hint    *Hint
	advice  Coach
	plan    []engine.Move // a winning line from the position on the table
}

func unpack(row store.Game) (*engine.Game, error) {
	variant, err := engine.FindVariant(row.Variant)
	if err != nil {
		return nil, err
	}
	line, err := engine.Unpack(variant, row.Deal, row.Line, row.Cursor)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", row.ID, err)
	}
	return line, nil
}

func (s *Service) open(ctx context.Context, row store.Game) (*game, error) {
	line, err := unpack(row)
	if err != nil {
		return nil, err
	}
	proof, err := s.proof(ctx, line.Variant(), row.Deal)
	proof.UsedUp = row.UsedUp
	return &game{row: row, saved: row, line: line, proof: proof}, err
}

// unstored returns a deal at its start, as a game that save would add.
func (s *Service) unstored(ctx context.Context, p *player, variant *engine.Variant, deal engine.Deal) (*game, error) {
	return s.open(ctx, store.Game{
		Player: p.id, UID: NewGameID(), Variant: variant.ID, Deal: deal, CreatedAt: s.now(),
		Progress: store.Progress{Rev: firstRev},
	})
}

// NewGameID returns a permanent id for a game: 80 random bits.
func NewGameID() string { return strings.ToLower(rand.Text()[:16]) }

// gameOfDeal returns the player's latest game of a deal, or its start.
func (s *Service) gameOfDeal(ctx context.Context, p *player, variant *engine.Variant, deal engine.Deal) (*game, error) {
	if g := p.latest; g != nil && g.line.Variant() == variant && g.row.Deal == deal {
		return g, nil
	}
	if p.latest != nil {
		row, err := s.store.LatestOfDeal(ctx, p.id, variant.ID, deal)
		if err == nil {
			return s.open(ctx, row)
		}
		if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	return s.unstored(ctx, p, variant, deal)
}

// gameByID returns one of the player's games, or ErrNoSuchGame.
func (s *Service) gameByID(ctx context.Context, p *player, id string) (*game, error) {
	if p.latest != nil && p.latest.row.UID == id {
		return p.latest, nil
	}
	row, err := s.store.Game(ctx, p.id, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoSuchGame
	}
	if err != nil {
		return nil, err
	}
	return s.open(ctx, row)
}

func (g *game) stored() bool  { return g.row.ID != 0 }
func (g *game) started() bool { return g.row.StartedAt != 0 }
func (g *game) won() bool     { return g.row.WonAt != 0 }

// revAfter derives the next revision from the last and from what was done. It
// never repeats, not even after an undo, and it lets a retried request be
// recognised with nothing more stored.
func (g *game) revAfter(rev, action string) string {
	sum := sha256.Sum256([]byte(g.row.UID + "\x00" + rev + "\x00" + action))
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}

// changed notes that the position is a new one, and drops what was said of the last.
func (g *game) changed(action string) {
	g.row.Rev = g.revAfter(g.row.Rev, action)
	g.row.Cursor, g.row.Line = g.line.Cursor(), g.line.Pack()
	g.hint, g.advice = nil, Coach{}
}
