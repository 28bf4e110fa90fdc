"""The house rules of Twenty-Five."""

from companion.engine.options import Option, switch, target
from companion.engine.teams import teams

BASIC, IRISH = "basic", "irish"
RULES = Option(
    "rules",
    BASIC,
    (BASIC, IRISH),
    "Ranking",
    "Irish: the ace of hearts is always a trump, and low cards win in black.",
)
JINK = switch("jink", False, "Jink", "All five tricks of one deal win the game outright.")

OPTIONS = (teams(4), RULES, target(25, range(5, 121, 5)), JINK)
