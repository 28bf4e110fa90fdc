"""The pages of rules that the device shows, and the decks and rankings that options lead to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.base.cards import DECK, Card, Suit, without_joker
from companion.engine.options import Option, Value
from companion.engine.ranking import RuleSet
from companion.engine.setup import usual
from companion.engine.state import Kind, Setup

HIGH_TO_LOW = ", high to low"


class Section(NamedTuple):
    """One page: a few sentences, or rows of cards from high to low."""

    tab: str  # This is the page's short name, on the key that opens it.
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, tuple[Card, ...]], ...] = ()
    subtitle: str = ""  # It follows the short name in the page's heading.


def by_suit(cards: Callable[[Suit], tuple[Card, ...]]) -> tuple[tuple[str, tuple[Card, ...]], ...]:
    """The rows of a page that has one for each suit."""
    return tuple((suit.word.capitalize(), cards(suit)) for suit in Suit)


def order_of_cards(setup: Setup, note: str = "") -> tuple[Section, Section]:
    """The pages of trumps and of plain suits, if a plain suit's order never depends on trumps."""
    plain = {**setup.ranking(Suit.SPADES).plain, **setup.ranking(Suit.CLUBS).plain}
    subtitle = f"{HIGH_TO_LOW}{note}"
    return (
        Section("Trumps", rows=by_suit(lambda suit: setup.ranking(suit).trumps), subtitle=subtitle),
        Section("Plain suits", rows=by_suit(plain.__getitem__), subtitle=subtitle),
    )


def rule_sets(setup: Setup) -> list[Setup]:
    """For each ranking that this game's options offer, a setup that uses it."""
    found: dict[RuleSet | None, Setup] = {}
    for option in setup.kind.options if setup.kind.ranking else ():
        for other in variants(setup, option):
            found.setdefault(other.rule_set, other)
    return sorted(found.values(), key=lambda other: other.ranking_name)


def variants(setup: Setup, option: Option[Value]) -> Iterator[Setup]:
    """This setup with each value of one option."""
    for value in option.values:
        yield replace(setup, options={**setup.options, option.name: value})


def short_decks(kind: Kind) -> list[tuple[Card, ...]]:
    """Each deck of under 52 cards that a game can use, with no joker. Its usual one is first."""
    setup = usual(kind)
    decks = (other.deck for option in kind.options for other in variants(setup, option))
    distinct = dict.fromkeys(map(without_joker, dict.fromkeys((setup.deck, *decks))))
    return [deck for deck in distinct if len(deck) < len(DECK)]
