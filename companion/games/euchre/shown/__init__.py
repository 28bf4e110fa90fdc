"""What Euchre shows, says and offers."""
