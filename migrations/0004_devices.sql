-- Codes and keys are stored as their SHA-256.

CREATE TABLE link_codes (
    code_hash  BLOB PRIMARY KEY,
    player_id  INTEGER NOT NULL UNIQUE REFERENCES players (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL,
    used_by    BLOB -- the session that used it, so that a double click is not an error
) STRICT, WITHOUT ROWID;

-- A player has several keys after a merge, or after being left behind by a device.
CREATE TABLE recovery_keys (
    key_hash   BLOB PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX recovery_keys_by_player ON recovery_keys (player_id);

-- A chore is a change to more games than one transaction should hold. Adding its
-- row is the commit: from then on it is carried out in steps, after a crash too.
CREATE TABLE chores (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    kind    TEXT NOT NULL,    -- see store.ChoreKind
    source  INTEGER NOT NULL, -- the player whose games are moved or deleted
    owner   INTEGER NOT NULL, -- the player who is shown nothing until it is done, or 0
    variant TEXT NOT NULL,    -- for a reset
    due_at  INTEGER NOT NULL  -- 0, or when an unfinished import is given up
) STRICT;
