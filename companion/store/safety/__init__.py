"""Keeping the games safe: checks, backups, restoring and recovery."""
