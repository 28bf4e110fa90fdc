"""The game in progress, and its end."""
