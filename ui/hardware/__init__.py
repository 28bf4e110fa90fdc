"""Where the hardware meets the table: buttons, sound, the clock, sticks and the web board."""
