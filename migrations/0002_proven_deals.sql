-- Deals that this server has proven winnable, beyond the list that is built in.
CREATE TABLE proven_deals (
    variant  TEXT NOT NULL,
    deal     TEXT NOT NULL,
    grade    INTEGER NOT NULL,
    added_at INTEGER NOT NULL,
    PRIMARY KEY (variant, deal)
) STRICT, WITHOUT ROWID;
