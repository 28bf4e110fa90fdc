-- This takes version 3 to version 5.

-- Each opening of the database to write is a run. Its row has the count of all writes so far, and
-- the hash of the latest, as they were when the run last wrote. lineage.py reads and writes it.
-- `writes` is no longer counted up. It tells how far a database had come before this version.
CREATE TABLE lineage (count INTEGER PRIMARY KEY, run TEXT NOT NULL, hash TEXT NOT NULL);

-- This is what each change of a game's house rules replaced, for Undo. `steps` is a JSON list of
-- the stored steps, and `kept` is the number of entries that the change left.
CREATE TABLE earlier_rules (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    options TEXT NOT NULL,
    steps TEXT NOT NULL,
    kept INTEGER NOT NULL,
    PRIMARY KEY (game, sequence)
) WITHOUT ROWID;

-- An identity goes with a player into an export, so that another device knows them under any name.
-- A player has one from here, and one more from each device whose export has named them.
CREATE TABLE identities (
    identity TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

-- This is a JSON list of each seat's place at the table, in a game where that is not its number.
CREATE TABLE places (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    places TEXT NOT NULL
);

-- An opening balance has a row for each player, with the wins of that player's side.
CREATE TABLE openings (
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    side INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    wins INTEGER NOT NULL,
    PRIMARY KEY (id, player)
) WITHOUT ROWID;

-- `best` nights count, or all with 0. A night's total below `least` earns nothing.
CREATE TABLE seasons (
    folded TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    best INTEGER NOT NULL,
    least INTEGER NOT NULL,
    kind TEXT NOT NULL
);

-- Both names are folded. A night's games and its plan take their season from here.
CREATE TABLE season_nights (event TEXT PRIMARY KEY, season TEXT NOT NULL) WITHOUT ROWID;

-- A card night that has no plan, and no game after this one, keeps the ranking that it had.
INSERT OR REPLACE INTO settings
SELECT 'last_game_before_totals', game FROM details WHERE folded NOT NULL ORDER BY game DESC LIMIT 1;

PRAGMA user_version = 5;
