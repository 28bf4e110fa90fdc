"""What all games share: entries, their log, and the state that they lead to."""
