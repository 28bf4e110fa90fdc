"""The inbox, by which the one writer takes entries, results and imports from other processes."""
