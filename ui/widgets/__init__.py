"""Things that more than one screen draws."""
