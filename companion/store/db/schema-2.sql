-- This takes version 1 to version 2.

-- A seal is the sum of the checksums of the rows that share a key, such as one game's steps.
-- seals.py lists the parts that are sealed, and keeps each seal up to date.
CREATE TABLE seals (
    part TEXT NOT NULL,
    key NOT NULL,
    seal INTEGER NOT NULL,
    PRIMARY KEY (part, key)
) WITHOUT ROWID;

-- Its one row counts the transactions, which tells the newer of two copies without a clock.
CREATE TABLE writes (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);
INSERT INTO writes VALUES (1, 0);

-- These games came from records, and have not been played on here.
CREATE TABLE imports (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);

PRAGMA user_version = 2;
