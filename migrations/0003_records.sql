-- Records and history read these indexes alone, since one player's rows lie
-- scattered over the whole table. An ordinary move writes to neither: the first
-- holds nothing that a move changes, and the second no game that can go on.
CREATE INDEX games_by_start ON games (player_id, started_at, variant, deal, won_at, abandoned_at, coached);

CREATE INDEX wins_by_deal
    ON games (player_id, variant, deal, won_at, started_at, elapsed_ms, cursor, undos, hints, retry, coached, uid)
    WHERE won_at > 0;
