"""What spans several games: the draw, matches, the pot and each game's summary."""
