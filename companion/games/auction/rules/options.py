"""The house rules of Auction 45s, and the deck and the order of cards that they give."""

from dataclasses import replace
from functools import cache

from companion.base.cards import DECK, JOKER, Card, Suit
from companion.engine.irish import FiveHigh, irish
from companion.engine.options import Option, switch, target, team_sides, teams
from companion.engine.ranking import RuleSet
from companion.engine.state import Setup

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
    matters=lambda players, chosen: (
        team_sides(players, chosen) > 2 and not chosen[BID_TO_GO_OUT.name]
    ),
    formerly="last",
    came_after=SIXTY.name,
)

OPTIONS = (
    *(teams(3), target(120, range(5, 241, 5)), WITH_JOKER),
    *(SIXTY, SIXTY_BID, BID_TO_GO_OUT, BEST_TRUMP),
)


def deck(setup: Setup) -> tuple[Card, ...]:
    return (*DECK, JOKER) if setup[WITH_JOKER] else DECK


def ranking(setup: Setup, trump: Suit) -> FiveHigh:
    return _ranking(trump, setup[WITH_JOKER])


# Both rankings are Irish, so each is named for the one card in which they differ.
_WITH_JOKER, _NO_JOKER = RuleSet("With joker"), RuleSet("No joker")


@cache
def _ranking(trump: Suit, joker: bool) -> FiveHigh:
    return replace(irish(trump, joker=joker), rule_set=_WITH_JOKER if joker else _NO_JOKER)
