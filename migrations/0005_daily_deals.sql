-- A row never changes once it is written.
CREATE TABLE daily_deals (
    variant TEXT NOT NULL,
    day     TEXT NOT NULL, -- YYYY-MM-DD
    deal    TEXT NOT NULL,
    grade   INTEGER NOT NULL,
    PRIMARY KEY (variant, day),
    UNIQUE (variant, deal)
) STRICT, WITHOUT ROWID;
