"""Looking back: a game's review and log, and what it adds to the standings and records."""
