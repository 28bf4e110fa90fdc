"""What works in the background: tasks, the clock, backups, imports, Wi-Fi, board and doctor."""
