"""The text form of a game."""
