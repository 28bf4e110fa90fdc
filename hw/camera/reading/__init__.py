"""The two nets, which read the corners of cards."""
