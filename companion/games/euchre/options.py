"""The house rules of Euchre."""

from companion.engine.options import Option, switch, target

STICK_THE_DEALER = switch(
    "stick-the-dealer", False, "Stick the dealer", "If all pass twice, the dealer must name trumps."
)
LONE_LEAD = Option(
    "lone-lead",
    "dealer",
    ("dealer", "maker"),
    "Lead to a lone hand",
    "Who leads first when the maker goes alone.",
    {"dealer": "Left of dealer", "maker": "Left of maker"},
)
LONER_EUCHRED = Option(
    "loner-euchred", 2, (2, 3, 4), "Euchring a loner", "What it scores for the defenders."
)
DEFEND_ALONE = switch(
    "defend-alone", False, "Defend alone", "One defender may face a loner, for 4 if it is a euchre."
)

OPTIONS = (target(10, range(1, 22)), STICK_THE_DEALER, LONE_LEAD, LONER_EUCHRED, DEFEND_ALONE)
