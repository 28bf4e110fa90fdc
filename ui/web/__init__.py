"""The board: a web page of the game for phones and televisions, and the pages that score."""
