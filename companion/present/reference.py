"""The pages of rules that the device shows."""

from dataclasses import replace
from typing import NamedTuple

from companion.base.cards import Card
from companion.engine.state import Setup


class Section(NamedTuple):
    """One page: a few sentences, or rows of cards from high to low."""

    tab: str  # This is the page's short name, on the key that opens it.
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, tuple[Card, ...]], ...] = ()
    subtitle: str = ""  # It follows the short name in the page's heading.


def rule_sets(setup: Setup) -> dict[str, Setup]:
    """For each ranking that this game's options offer, its name and a setup that uses it."""
    found: dict[str, Setup] = {}
    for option in setup.kind.options if setup.kind.ranking else ():
        for value in option.values:
            other = replace(setup, options={**setup.options, option.name: value})
            found.setdefault(other.ranking_name, other)
    return dict(sorted(found.items()))
