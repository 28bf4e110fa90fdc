"""What a crib, a discard and a place on the pegboard are worth at Cribbage."""
