"""Things that every floor uses: cards, errors, seats, limits and small pieces of English."""
