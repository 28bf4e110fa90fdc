"""Draws pictures of cards, and trains the camera's two nets on them. It is not installed."""
