"""Choosing seats, rules and stakes before a game."""
