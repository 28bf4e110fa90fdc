"""What spans several games: the draw, matches, the pot, card nights and each game's summary."""
