"""The house rules of Cribbage."""

from companion.engine.options import switch, target

FLUSHES = switch("flushes", True, "Flushes", "Four of a suit in hand score 4, and all five 5.")
MUGGINS = switch("muggins", True, "Muggins", "An opponent pegs the points that a player misses.")
OVERCLAIM_PENALTY = switch(
    "overclaim-penalty", False, "Over-claim penalty", "An opponent pegs what was claimed too much."
)

OPTIONS = (target(121, (61, 121)), MUGGINS, FLUSHES, OVERCLAIM_PENALTY)
