"""The race to the end of the pegboard, between two sides who score at the usual rates.

Every chance here is that of the dealer's side. A position is given as the points that the dealer's
side and the other still need.
"""

import zlib
from functools import cache, lru_cache
from pathlib import Path
from struct import Struct

from companion.games.cribbage.odds.rates import (
    FOLDER,
    HEELS,
    HEELS_RATE,
    Pegged,
    Rates,
    Variant,
    shipped_rates,
)
from companion.games.cribbage.rules.options import PLAY_TO

LONGEST = max(PLAY_TO.values)
# The table has a stage for the start of a deal, and then one for the start of each count.
NEW_DEAL, FIRST_COUNT = 0, 1
CERTAIN = 10_000  # The table holds each chance as a whole number out of this.

_CELL = Struct("<H")


class Race:
    """Each step is worked out from the table's chances for the steps that can follow it."""

    def __init__(self, rates: Rates, table: bytes | None = None) -> None:
        self._rates = rates
        self.stages = FIRST_COUNT + len(rates.counts)
        self.table = bytearray(table or self.stages * LONGEST**2 * _CELL.size)

    def chance(self, stage: int, dealer: int, other: int) -> float:
        if min(dealer, other) <= 0:
            return float(dealer <= 0)
        if stage == self.stages:
            return 1 - self.chance(NEW_DEAL, other, dealer)
        return float(_CELL.unpack_from(self.table, _place(stage, dealer, other))[0] / CERTAIN)

    def in_the_play(self, dealer: int, other: int, pegged: Pegged = (0, 0)) -> float:
        return _in_the_play(self, dealer + pegged[0], other + pegged[1], pegged)

    def worked_out(self, stage: int, dealer: int, other: int) -> float:
        if stage == NEW_DEAL:
            with_heels = self.in_the_play(dealer - HEELS, other)
            return HEELS_RATE * with_heels + (1 - HEELS_RATE) * self.in_the_play(dealer, other)
        # The sides take turns to count, and the dealer's has the last hand and then the crib.
        is_dealers = (stage - FIRST_COUNT) % 2 == 1 or stage == self.stages - 1
        counts = enumerate(self._rates.counts[stage - FIRST_COUNT])
        if is_dealers:
            return sum(rate * self.chance(stage + 1, dealer - n, other) for n, rate in counts)
        return sum(rate * self.chance(stage + 1, dealer, other - n) for n, rate in counts)

    def fill_in(self, stage: int, dealer: int, other: int) -> None:
        chance = round(CERTAIN * self.worked_out(stage, dealer, other))
        _CELL.pack_into(self.table, _place(stage, dealer, other), chance)

    def next_scores(self, pegged: Pegged) -> dict[Pegged, float]:
        """A score too rare to have been seen is taken for the end of the play."""
        return self._rates.play.get(pegged) or {pegged: 1.0}


def _place(stage: int, dealer: int, other: int) -> int:
    return ((stage * LONGEST + dealer - 1) * LONGEST + other - 1) * _CELL.size


@lru_cache(maxsize=4096)
def _in_the_play(race: Race, dealer_needed: int, other_needed: int, pegged: Pegged) -> float:
    """The needs are those before the play, so that all of one play's scores share their work."""
    dealer, other = dealer_needed - pegged[0], other_needed - pegged[1]
    if min(dealer, other) <= 0:
        return float(dealer <= 0)
    return sum(
        rate * race.chance(FIRST_COUNT, dealer, other)
        if after == pegged
        else rate * _in_the_play(race, dealer_needed, other_needed, after)
        for after, rate in race.next_scores(pegged).items()
    )


def file_of(variant: Variant) -> Path:
    return FOLDER / f"chances-{variant.name}.zlib"


@cache
def shipped_race(variant: Variant) -> Race:
    return Race(shipped_rates(variant), zlib.decompress(file_of(variant).read_bytes()))
