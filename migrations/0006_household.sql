-- Several players on one browser.
--
-- A row of sessions is now one player's profile on a browser. A browser's first profile has the
-- cookie's id as its session id, as before. A later one has that id, a slash and its number.
ALTER TABLE players ADD COLUMN name TEXT NOT NULL DEFAULT '';

ALTER TABLE sessions ADD COLUMN browser BLOB NOT NULL DEFAULT x''; -- SHA-256 of the id in the cookie
ALTER TABLE sessions ADD COLUMN number INTEGER NOT NULL DEFAULT 0; -- 0 for the first; never used twice otherwise
ALTER TABLE sessions ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0; -- highest for the browser's current player
UPDATE sessions SET browser = id_hash;

CREATE UNIQUE INDEX sessions_by_browser ON sessions (browser, player_id);

-- A game that no longer replays is moved to a placeholder player, whom no device
-- leads to. This names its true owner, and is NULL for every real player.
ALTER TABLE players ADD COLUMN damaged_game_of INTEGER REFERENCES players (id) ON DELETE CASCADE;

CREATE INDEX players_by_damaged_game ON players (damaged_game_of) WHERE damaged_game_of IS NOT NULL;

-- Bookmarks, and what the Spider score needs.
ALTER TABLE games ADD COLUMN bookmark BLOB; -- the moves that lead to it, packed as line is, or NULL
ALTER TABLE games ADD COLUMN undone_along INTEGER NOT NULL DEFAULT 0; -- automatic moves undone with the one before

DROP INDEX wins_by_deal;
CREATE INDEX wins_by_deal
    ON games (player_id, variant, deal, won_at, started_at, elapsed_ms, cursor, undos, undone_along, hints, retry, coached, uid)
    WHERE won_at > 0;
