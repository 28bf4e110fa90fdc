"""A camera that is on, in a process of its own."""
