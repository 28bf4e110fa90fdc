"""The house rules of Euchre, and the decks and the orders of cards that they give."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import TypeVar

from companion.base.cards import JACK, JOKER, NO_TRUMPS, Card, Suit, Trumps, cards_of
from companion.base.errors import Unreadable
from companion.engine.options import Option, Value, switch, target
from companion.engine.ranking import Ranking
from companion.engine.state import Setup

V = TypeVar("V", bound=Value)

THREE_HANDED = 3
_NO_LIMIT = "none"

_RANKS = "789TJQKA"


def _for_partners(option: Option[V]) -> Option[V]:
    """With three players nobody sits out, so a rule about lone hands has no effect."""
    return replace(option, matters=lambda players, chosen: players != THREE_HANDED)


HANDS: Option[int | str] = Option(
    "hands",
    _NO_LIMIT,
    (_NO_LIMIT, *range(1, 17)),
    "Hands",
    "The game ends after this many, and the higher score wins.",
    {_NO_LIMIT: "No limit"},
)
PLAY_TO = replace(
    target(10, range(1, 22)), matters=lambda players, chosen: chosen[HANDS.name] == _NO_LIMIT
)
STICK_THE_DEALER = switch(
    "stick-the-dealer", False, "Stick the dealer", "If all pass twice, the dealer must name trumps."
)
LONE_LEAD = _for_partners(
    Option(
        "lone-lead",
        "dealer",
        ("dealer", "maker"),
        "Lead to a lone hand",
        "Who leads first when the maker goes alone.",
        {"dealer": "Left of dealer", "maker": "Left of maker"},
    )
)
LONER_EUCHRED = _for_partners(
    Option("loner-euchred", 2, (2, 3, 4), "Euchring a loner", "What it scores for the defenders.")
)
DEFEND_ALONE = _for_partners(
    switch(
        "defend-alone",
        False,
        "Defend alone",
        "One defender may face a loner, for 4 if it is a euchre.",
    )
)
CANADIAN_LONER = _for_partners(
    switch(
        "canadian-loner", False, "Canadian loner", "The dealer's partner who orders up goes alone."
    )
)
BENNY = switch("benny", False, "Benny", "A joker is the top trump, above the right bower.")
DECK_SIZE = Option("deck", 24, (24, 28, 32), "Deck", "28 adds the eights, and 32 the sevens too.")
NO_TRUMP = switch("no-trump", False, "No trumps", "They may be named in round two. Aces are high.")

OPTIONS = (
    *(PLAY_TO, STICK_THE_DEALER, LONE_LEAD, LONER_EUCHRED, DEFEND_ALONE),
    *(CANADIAN_LONER, BENNY, DECK_SIZE, NO_TRUMP, HANDS),
)


def check(players: int, chosen: Mapping[str, Value]) -> None:
    if chosen[BENNY.name] and chosen[NO_TRUMP.name]:
        raise Unreadable("The Benny is always a trump, so it cannot be played with no trumps")


def is_three_handed(setup: Setup) -> bool:
    return len(setup.seating) == THREE_HANDED


def hands_in_a_game(setup: Setup) -> int | None:
    """How many hands are scored, or None if the game is played to the target."""
    hands = setup[HANDS]
    return hands if isinstance(hands, int) else None


@cache
def _deck(size: int, benny: bool) -> tuple[Card, ...]:
    ranks = _RANKS[-size // len(Suit) :]
    cards = tuple(card for suit in Suit for card in cards_of(ranks, suit))
    return (*cards, JOKER) if benny else cards


def deck(setup: Setup) -> tuple[Card, ...]:
    return _deck(setup[DECK_SIZE], setup[BENNY])


def trumps_on_offer(setup: Setup) -> tuple[Trumps, ...]:
    return (*Suit, NO_TRUMPS) if setup[NO_TRUMP] else tuple(Suit)


def ranking(setup: Setup, trump: Trumps) -> Ranking:
    return _ranking(setup[DECK_SIZE], setup[BENNY], trump)


@cache
def _ranking(size: int, benny: bool, trump: Trumps) -> Ranking:
    high_to_low = _deck(size, benny)[::-1]
    named = _named_trumps(trump, benny) if isinstance(trump, Suit) else {}
    suits = {
        suit: tuple(card for card in high_to_low if card.suit is suit and card not in named)
        for suit in Suit
    }
    trumps = (*named, *suits.pop(trump)) if isinstance(trump, Suit) else ()
    return Ranking(None, trump, trumps, suits, named)


def _named_trumps(trump: Suit, benny: bool) -> dict[Card, str]:
    """The trumps above the ace, from high to low."""
    same_colour = next(suit for suit in Suit if suit is not trump and suit.red == trump.red)
    bowers = {Card(JACK, trump): "right bower", Card(JACK, same_colour): "left bower"}
    return {JOKER: "Benny", **bowers} if benny else bowers
