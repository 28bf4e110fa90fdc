"""What Cribbage shows, says and offers."""
