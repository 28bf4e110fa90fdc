"""Reading a list of who has come: one that was pasted, typed into a file, or kept as a sheet."""
