"""The play, card by card: the total, what each card pegs, and whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.wording import spoken
from companion.engine.state import changed
from companion.games.cribbage.rules.count import value

LIMIT = 31
ALWAYS_PLAYABLE = LIMIT - 10  # Up to this total, any card fits.

_PAIRS = {2: ("a pair", 2), 3: ("three of a kind", 6), 4: ("four of a kind", 12)}


def total_of(cards: Sequence[Card]) -> int:
    return sum(value(card.rank) for card in cards)


def pegs(cards: Sequence[Card]) -> tuple[int, str]:
    """What the last of these cards pegs, and its call."""
    total = total_of(cards)
    points = 2 if total in (15, LIMIT) else 0
    call = {15: "fifteen two", LIMIT: "thirty-one for two"}.get(total, spoken(total))
    if pair := _PAIRS.get(alike(cards)):
        words, more = pair
        return points + more, f"{call}, {words}"
    if length := run_length(cards):
        return points + length, f"{call}, run of {spoken(length)}"
    return points, call


def alike(cards: Sequence[Card]) -> int:
    """How many cards of one rank these end with."""
    rank, length = cards[-1].rank, 1
    while length < len(cards) and cards[-1 - length].rank == rank:
        length += 1
    return length


def run_length(cards: Sequence[Card]) -> int:
    """The length of the run that these cards end with, in any order. With none it is 0."""
    ranks: set[int] = set()
    longest = 0
    for card in reversed(cards):
        if card.rank in ranks:
            break
        ranks.add(card.rank)
        if len(ranks) > 2 and max(ranks) - min(ranks) < len(ranks):
            longest = len(ranks)
    return longest


class Laid(NamedTuple):
    seat: int
    card: Card


class SaidGo(NamedTuple):
    seat: int
    at: int  # This is the total at which it was said.


@dataclass(frozen=True)
class Pegging:
    played: tuple[Laid, ...] = ()
    since: int = 0  # The present series began at this place in `played`.
    gone: frozenset[int] = frozenset()  # These seats have said go in the present series.
    goes: tuple[SaidGo, ...] = ()  # These have not yet been proved false.
    last_series: tuple[Laid, ...] = ()
    total: int = 0  # This is the present series' total.

    @property
    def this_series(self) -> tuple[Laid, ...]:
        return self.played[self.since :]

    @property
    def cards(self) -> list[Card]:
        return [play.card for play in self.this_series]

    def fits(self, card: Card) -> bool:
        return self.total + value(card.rank) <= LIMIT

    def played_by(self, seat: int) -> tuple[Card, ...]:
        return tuple([card for by, card in self.played if by == seat])

    def with_card(self, play: Laid) -> Pegging:
        return changed(self, played=(*self.played, play), total=self.total + value(play.card.rank))

    def with_go(self, seat: int) -> Pegging:
        return changed(self, gone=self.gone | {seat}, goes=(*self.goes, SaidGo(seat, self.total)))

    def fresh_series(self) -> Pegging:
        return Pegging(self.played, len(self.played), frozenset(), self.goes, self.this_series)
