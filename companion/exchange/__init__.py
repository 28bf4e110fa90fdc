"""Carrying games in and out: export, import and backup files."""
