"""The house rules of Auction 45s."""

from companion.engine.options import TARGET, Option, switch, target
from companion.engine.teams import sides, teams
from companion.present.plugin import NamedRules

WITH_JOKER = switch("joker", False, "Joker", "A trump between the jack and the ace of hearts.")
SIXTY = switch("sixty", True, "30 for 60", "A bid of 30 scores 60 if it is made.")
SIXTY_BID = switch("sixty-bid", False, "Bid of 60", "It needs all 30, and wins or loses 60.")
BID_TO_GO_OUT = switch(
    "bid-to-go-out", False, "Bid to go out", "Only a side that has just made its bid can win."
)
BEST_TRUMP = Option(
    "best-trump",
    "trick",
    ("trick", "last"),
    "Best trump counts",
    "It decides who wins when two sides go out against the bidder.",
    {"trick": "In its trick"},
    matters=lambda players, chosen: sides(players, chosen) > 2 and not chosen[BID_TO_GO_OUT.name],
    formerly="last",
    came_after=SIXTY.name,
)

OPTIONS = (
    *(teams(3), target(120, range(5, 241, 5)), WITH_JOKER),
    *(SIXTY, SIXTY_BID, BID_TO_GO_OUT, BEST_TRUMP),
)

IRISH = NamedRules("Irish 110", {TARGET: 110, WITH_JOKER.name: True})
NAMED_RULES = (NamedRules("120s", {}), IRISH)
