"""The games and their record."""
