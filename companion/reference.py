"""The shape of the rules as the device shows them."""

from dataclasses import replace
from typing import NamedTuple

from companion.cards import Card, Suit
from companion.setup import Setup


class Section(NamedTuple):
    """One page: a few sentences, or rows of cards from high to low."""

    title: str
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, tuple[Card, ...]], ...] = ()


def rule_sets(setup: Setup) -> dict[str, Setup]:
    """This setup under each ranking that its game's options offer, by the ranking's name."""
    found: dict[str, Setup] = {}
    if ranking := setup.kind.ranking:
        for option in setup.kind.options:
            for value in option.values:
                other = replace(setup, options={**setup.options, option.name: value})
                found.setdefault(ranking(other, Suit.CLUBS).rules, other)
    return dict(sorted(found.items()))
