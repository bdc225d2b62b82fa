package store

import (
	"context"

	"arachnid/internal/game"
)

// A game's row and index entries take about this much, beside its moves.
const typicalGameBytes = 250

// A PlayerInfo is what a host is shown of a player.
type PlayerInfo struct {
	ID                   int64
	Name, Login          string
	Games, Wins, Damaged int   // Games are those that have had a move
	Bytes                int64 // an estimate
	Devices              int
	HasKey               bool
	CreatedAt, LastVisit game.Moment
	LatestGame           string // as "variant/deal", or ""
}

// ListPlayers returns every player, oldest first. It leaves out the
// placeholders that hold an import or a damaged game, and those being merged or erased.
func (r Reader) ListPlayers(ctx context.Context) ([]PlayerInfo, error) {
	return collect(ctx, r, func(s scanner) (p PlayerInfo, err error) {
		err = s.Scan(&p.ID, &p.Name, &p.CreatedAt, &p.Games, &p.Wins, &p.Bytes, &p.LastVisit, &p.Login, &p.Devices, &p.HasKey, &p.Damaged, &p.LatestGame)
		return p, err
	}, `SELECT players.id, players.name, players.created_at,
			count(*) FILTER (WHERE started_at > 0), count(*) FILTER (WHERE won_at > 0), coalesce(sum(length(line) + ?1), 0),
			max(coalesce(max(updated_at), 0), coalesce((SELECT max(seen_at) FROM sessions WHERE player_id = players.id), players.created_at)),
			coalesce((SELECT max(login) FROM sessions WHERE player_id = players.id), ''),
			(SELECT count(*) FROM sessions WHERE player_id = players.id),
			EXISTS (SELECT 1 FROM recovery_keys WHERE player_id = players.id),
			(SELECT count(*) FROM players AS holder WHERE holder.damaged_game_of = players.id),
			coalesce((SELECT variant || '/' || deal FROM games WHERE player_id = players.id ORDER BY opened_at DESC LIMIT 1), '')
		FROM players LEFT JOIN games ON games.player_id = players.id
		WHERE players.damaged_game_of IS NULL AND players.id NOT IN (SELECT source FROM chores WHERE kind != ?2)
		GROUP BY players.id ORDER BY players.id`, typicalGameBytes, Reset)
}
