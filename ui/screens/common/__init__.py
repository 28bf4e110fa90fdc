"""Screens that several of the other folders open."""
