"""Reading and writing records. A record is a game as text: a header, then one entry a line."""
