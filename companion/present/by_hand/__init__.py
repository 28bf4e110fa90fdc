"""Showing a game that is scored a hand at a time. `declaring` is all that such a game needs."""
