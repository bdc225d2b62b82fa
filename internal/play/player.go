package play

import (
	"container/list"
	"context"
	"errors"
	"sync"

	"arachnid/internal/engine"
	"arachnid/internal/prefs"
	"arachnid/internal/store"
)

const (
	// An idle player past this many keeps only the packed moves of their game,
	// since its position and steps are most of a player's memory.
	playersAwake = 2_000
	// One past this many more is dropped from memory, and read again when next seen.
	playersAsleep = 10_000
)

// A player is the lock that puts one person's actions in order, across tabs and
// devices, and a cache of what a move needs.
type player struct {
	id int64
	mu sync.Mutex
	cached

	users int // guarded by players.mu, like place
	place *list.Element
}

type cached struct {
	loaded bool
	prefs  prefs.Prefs
	latest *game // nil if the player has no game
	bests  map[*engine.Variant]Bests
	search *search
}

// forget drops the cache. It follows any change that was made in memory and not
// saved, or saved behind the cache's back.
func (p *player) forget() {
	p.stopSearch()
	p.cached = cached{}
}

type players struct {
	mu   sync.Mutex
	byID map[int64]*player
	// The idle players, most recent first.
	awake, asleep list.List
}

func (ps *players) acquire(id int64) *player {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	p := ps.byID[id]
	if p == nil {
		if ps.byID == nil {
			ps.byID = map[int64]*player{}
		}
		p = &player{id: id}
		ps.byID[id] = p
	}
	if p.place != nil {
		// A list leaves alone an element that is the other's.
		ps.awake.Remove(p.place)
		ps.asleep.Remove(p.place)
		p.place = nil
	}
	p.users++
	return p
}

func (ps *players) release(p *player) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if p.users--; p.users == 0 {
		p.place = ps.awake.PushFront(p)
	}
	if ps.awake.Len() > playersAwake {
		// Nobody holds an idle player's lock, or can take it without ps.mu.
		idle := ps.awake.Remove(ps.awake.Back()).(*player)
		if idle.latest != nil && idle.search == nil {
			idle.latest.line = nil
		}
		idle.place = ps.asleep.PushFront(idle)
	}
	if ps.asleep.Len() > playersAsleep {
		delete(ps.byID, ps.asleep.Remove(ps.asleep.Back()).(*player).id)
	}
}

// withPlayer runs do while it holds the player's lock. Player 0, a visitor who
// has stored nothing, is an empty player that is not kept.
func (s *Service) withPlayer(ctx context.Context, id int64, do func(*player) error) error {
	if id == 0 {
		return do(new(player))
	}
	p := s.players.acquire(id)
	defer s.players.release(p)
	p.mu.Lock()
	defer p.mu.Unlock()

	panicked := true
	defer func() {
		if panicked {
			p.forget()
		}
	}()
	err := s.load(ctx, p)
	if err == nil {
		err = do(p)
	}
	panicked = false
	return err
}

func (s *Service) load(ctx context.Context, p *player) (err error) {
	if p.loaded {
		if g := p.latest; g != nil && g.line == nil {
			g.line, err = unpack(g.row)
		}
		return err
	}
	if err := s.finishChores(ctx, p.id); err != nil {
		return err
	}
	p.prefs, err = s.store.Prefs(ctx, p.id)
	if errors.Is(err, store.ErrNotFound) {
		// The player was erased or merged while this request waited, and now has nothing.
		return nil
	}
	if err != nil {
		return err
	}
	row, err := s.store.LatestGame(ctx, p.id)
	if err == nil {
		p.latest, err = s.open(ctx, row)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	p.loaded = true
	return nil
}
