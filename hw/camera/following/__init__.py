"""Following a table from frame to frame, so that each card is a scan once."""
