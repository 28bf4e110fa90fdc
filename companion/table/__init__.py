"""The game being played now, and the taps, presses and scans that move it on."""
