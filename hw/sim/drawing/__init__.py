"""Drawn pictures of cards on a table, for the simulator's camera, the tests and the training."""
