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

-- Sessions that were signed out, so that their devices can be told. A row is kept as long as a cookie lasts.
CREATE TABLE signed_out (
    device  TEXT PRIMARY KEY, -- see store.Device
    browser BLOB NOT NULL,
    at      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX signed_out_by_browser ON signed_out (browser);

-- A game that no longer replays is moved to a placeholder player, whom no device
-- leads to. This names its true owner, and is NULL for every real player.
ALTER TABLE players ADD COLUMN damaged_game_of INTEGER REFERENCES players (id) ON DELETE CASCADE;

CREATE INDEX players_by_damaged_game ON players (damaged_game_of) WHERE damaged_game_of IS NOT NULL;

-- Bookmarks, and what the Spider score needs.
ALTER TABLE games ADD COLUMN bookmark BLOB; -- the moves that lead to it, packed as line is, or NULL
ALTER TABLE games ADD COLUMN undone_along INTEGER NOT NULL DEFAULT 0; -- automatic moves undone with the one before

-- What a game must carry for the records to stay true through a merge or an import.
ALTER TABLE games ADD COLUMN day TEXT NOT NULL DEFAULT '';                  -- YYYY-MM-DD, if it is a daily deal
ALTER TABLE games ADD COLUMN untimed INTEGER NOT NULL DEFAULT 0;            -- it was imported unfinished, with no time
ALTER TABLE games ADD COLUMN coached_at INTEGER NOT NULL DEFAULT 0;         -- 0 too if that moment is unknown
ALTER TABLE games ADD COLUMN deal_coached INTEGER NOT NULL DEFAULT 0;       -- the coach answered in another game of the deal
ALTER TABLE games ADD COLUMN first_abandoned_at INTEGER NOT NULL DEFAULT 0; -- set only if it was abandoned again
ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;           -- its moves and time came from a file

UPDATE games SET day = daily_deals.day FROM daily_deals WHERE daily_deals.variant = games.variant AND daily_deals.deal = games.deal;
UPDATE games SET untimed = 1 WHERE won_at = 0 AND elapsed_ms = 0 AND running_since = 0 AND length(line) > 2;

CREATE INDEX games_by_day ON games (player_id, variant, day) WHERE day != '';

DROP INDEX games_by_start;
CREATE INDEX games_by_start ON games (player_id, started_at, variant, deal, won_at, abandoned_at, first_abandoned_at, coached);

DROP INDEX wins_by_deal;
CREATE INDEX wins_by_deal
    ON games (player_id, variant, deal, won_at, started_at, elapsed_ms, cursor, undos, undone_along, hints, retry, coached, deal_coached, uid)
    WHERE won_at > 0;

-- The longest streak that a player had before a merge or an import. A deal that was given up
-- on one side may fall inside the other side's streak, which the games alone would then cut in two.
CREATE TABLE kept_streaks (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    variant   TEXT NOT NULL,
    length    INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant)
) STRICT, WITHOUT ROWID;

-- The user name, in the session of a user whom a proxy signs in. All of that user's devices share the session.
ALTER TABLE sessions ADD COLUMN login TEXT NOT NULL DEFAULT '';

-- Reviews. A row is a cache: reviewer.Report as JSON, made again when its game or Hint's model changes.
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    review  BLOB NOT NULL
) STRICT;

-- Leaderboards.
ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0; -- they have chosen to appear

CREATE INDEX listed_players ON players (id) WHERE listed;

-- A player's first win of a deal without the coach. Every player has these, listed or not. A row never changes.
CREATE TABLE places (
    player_id   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    variant     TEXT NOT NULL,
    deal        TEXT NOT NULL,
    week        TEXT NOT NULL,    -- for a daily deal the Monday of its week, YYYY-MM-DD; otherwise ''
    won_at      INTEGER NOT NULL, -- as in the game's row, which it finds
    seconds     INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    undos       INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    retry       INTEGER NOT NULL,
    after_coach INTEGER NOT NULL, -- the coach was asked in another game of the deal
    PRIMARY KEY (player_id, variant, deal)
) STRICT, WITHOUT ROWID;

CREATE INDEX places_by_rank ON places (variant, deal, seconds, moves, won_at);

-- What a leaderboard needs to know of a player and a deal, beyond the player's stored games.
CREATE TABLE deal_notes (
    player_id  INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    variant    TEXT NOT NULL,
    deal       TEXT NOT NULL,
    tried      INTEGER NOT NULL DEFAULT 0, -- a game of it was played, and deleted
    coached    INTEGER NOT NULL DEFAULT 0, -- and the coach was asked in it
    closed_at  INTEGER,                    -- no win from then on takes a place: it was given up, or a win was deleted
    challenger INTEGER NOT NULL DEFAULT 0, -- the player whose challenge was accepted
    PRIMARY KEY (player_id, variant, deal)
) STRICT, WITHOUT ROWID;

-- The sums of places by week, so that a week's leaderboard reads one row for each player, and not seven.
CREATE TABLE week_totals (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    variant   TEXT NOT NULL,
    week      TEXT NOT NULL,
    wins      INTEGER NOT NULL,
    seconds   INTEGER NOT NULL,
    moves     INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant, week)
) STRICT, WITHOUT ROWID;

CREATE INDEX week_totals_by_rank ON week_totals (variant, week, wins DESC, seconds, moves);

CREATE TRIGGER place_added AFTER INSERT ON places WHEN new.week != '' BEGIN
    INSERT INTO week_totals VALUES (new.player_id, new.variant, new.week, 1, new.seconds, new.moves)
    ON CONFLICT DO UPDATE SET wins = wins + 1, seconds = seconds + new.seconds, moves = moves + new.moves;
END;

CREATE TRIGGER place_deleted AFTER DELETE ON places WHEN old.week != '' BEGIN
    UPDATE week_totals SET wins = wins - 1, seconds = seconds - old.seconds, moves = moves - old.moves
    WHERE player_id = old.player_id AND variant = old.variant AND week = old.week;
    DELETE FROM week_totals WHERE player_id = old.player_id AND variant = old.variant AND week = old.week AND wins = 0;
END;

ALTER TABLE games ADD COLUMN no_undo INTEGER NOT NULL DEFAULT 0; -- it was begun with the setting No undo

-- How far each device's outbox has been carried out, so that an action that is sent twice counts once.
CREATE TABLE receipts (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    outbox    TEXT NOT NULL,
    done      INTEGER NOT NULL, -- the number of its last action
    at        INTEGER NOT NULL, -- when that was made
    PRIMARY KEY (player_id, outbox)
) STRICT, WITHOUT ROWID;
