"""What is stored: games, players, tags, settings, standings, card nights and payments."""
