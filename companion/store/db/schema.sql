-- This is version 1. A change is a new script in formats.MIGRATIONS, and never an edit of this one.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    retired INTEGER NOT NULL DEFAULT 0
);

-- `number` is the order in which games began. The clock is not trusted for that.
CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    options TEXT NOT NULL,
    dealer INTEGER NOT NULL,
    date TEXT,
    night TEXT NOT NULL,
    match TEXT,
    first_to INTEGER NOT NULL,
    stake INTEGER NOT NULL,
    rematch_of INTEGER,
    -- The columns below summarise the game, and are written again with each step.
    entries INTEGER NOT NULL DEFAULT 0,
    scores TEXT NOT NULL DEFAULT '[]',
    winner INTEGER,
    abandoned INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX games_by_night ON games (night, number);
CREATE INDEX games_by_kind ON games (kind, number);
CREATE INDEX games_by_match ON games (match, kind, number);

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    substitute_for INTEGER REFERENCES players,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

-- Steps are only ever appended. A step is "undo", "redo" or a JSON list of splices. Each splice is
-- [place, entry, removes], where the entry is a record line that names seats by number, from 1.
CREATE TABLE steps (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game, sequence)
) WITHOUT ROWID;

-- These rows are what each won game adds to the standings. `rival` is the beaten player in a
-- head-to-head row, and 0 in any other.
CREATE TABLE tallies (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (game, player, rival, name)
) WITHOUT ROWID;

-- The triggers below keep the sum of all tallies here, so that the all-time standings stay fast
-- however many games there are.
CREATE TABLE totals (
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (kind, player, rival, name)
) WITHOUT ROWID;

CREATE TRIGGER tally_added AFTER INSERT ON tallies BEGIN
    INSERT INTO totals VALUES (new.kind, new.player, new.rival, new.name, new.value)
    ON CONFLICT (kind, player, rival, name) DO UPDATE SET value = value + new.value;
END;

CREATE TRIGGER tally_removed AFTER DELETE ON tallies BEGIN
    UPDATE totals SET value = value - old.value
    WHERE (kind, player, rival, name) = (old.kind, old.player, old.rival, old.name);
END;

-- An RFID tag identifies either a card of a deck or a player.
CREATE TABLE tags (
    tag TEXT PRIMARY KEY,
    deck TEXT,
    card TEXT,
    player INTEGER REFERENCES players,
    UNIQUE (deck, card)
);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

PRAGMA user_version = 1;
