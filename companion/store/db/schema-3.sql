-- This takes version 2 to version 3.

-- A game has a row here only if its stake is money, or it belongs to a card night.
CREATE TABLE details (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    currency TEXT NOT NULL,
    event TEXT,
    folded TEXT,
    round INTEGER NOT NULL,
    at_table INTEGER NOT NULL
);
CREATE INDEX details_by_event ON details (folded, game);

-- `plan` is JSON, and names players by their ids. night_plans.py reads and writes it.
CREATE TABLE card_nights (folded TEXT PRIMARY KEY, night TEXT NOT NULL, plan TEXT NOT NULL);

-- These are the payments that were marked as made in Settle up.
CREATE TABLE payments (
    night TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    currency TEXT NOT NULL,
    payer INTEGER NOT NULL REFERENCES players,
    payee INTEGER NOT NULL REFERENCES players,
    amount INTEGER NOT NULL,
    PRIMARY KEY (night, sequence)
) WITHOUT ROWID;

PRAGMA user_version = 3;
