"""The device itself: its settings, players, decks and hardware."""
