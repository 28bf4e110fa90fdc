"""Aids that need no game: counting a hand, reviewing a discard, and which card wins."""
