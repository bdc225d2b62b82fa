-- A game that no longer replays is moved to a placeholder player, whom no device
-- leads to. This names its true owner, and is NULL for every real player.
ALTER TABLE players ADD COLUMN damaged_game_of INTEGER REFERENCES players (id) ON DELETE CASCADE;

CREATE INDEX players_by_damaged_game ON players (damaged_game_of) WHERE damaged_game_of IS NOT NULL;
