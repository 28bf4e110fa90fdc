"""Looking back: past games, the log, standings and settling up."""
