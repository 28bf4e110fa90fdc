"""Pages to print. The library that writes them is slow to load."""
