"""The database itself: its files, formats, seals and journal."""
