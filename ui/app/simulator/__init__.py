"""The simulator's panel, which stands beside the device's screen on a PC."""
