"""Make each `chances-*.zlib`: the chance of winning from each position and stage of a deal."""

import zlib

from companion.games.cribbage.race import LONGEST, NEW_DEAL, Race, file_of
from companion.games.cribbage.rates import VARIANTS, Rates, shipped_rates


def write() -> None:
    for variant in VARIANTS:
        if variant.has_two_sides:
            file_of(variant).write_bytes(zlib.compress(solve(shipped_rates(variant)).table, 9))


def solve(rates: Rates, longest: int = LONGEST) -> Race:
    """Work back from the end of the board, for every position that needs no more than `longest`.

    Somebody always pegs, so a new deal depends only on positions that are nearer the end. A count
    may score nothing, so it depends on the later stages of its own position too.
    """
    race = Race(rates)
    for between_them in range(2, 2 * longest + 1):
        dealers = range(max(1, between_them - longest), min(longest, between_them - 1) + 1)
        for stage in (NEW_DEAL, *reversed(range(NEW_DEAL + 1, race.stages))):
            for dealer in dealers:
                race.fill_in(stage, dealer, between_them - dealer)
    return race
