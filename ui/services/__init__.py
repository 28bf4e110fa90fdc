"""What works in the background: tasks, the clock, backups, the board and the doctor."""
