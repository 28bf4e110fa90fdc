"""Whose turn it is to sit out."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from companion.evening.charts.rounds import Round


class Claim(NamedTuple):
    """A claim to play in a round. Claims compare field by field, and the least sit out."""

    just_came: bool
    just_sat_out: bool
    sat_out: int


def claims(names: Sequence[str], played: Iterable[Round]) -> list[Claim]:
    """Each one's claim on the next round. Whoever arrives sits out only after the rest."""
    sat_out: Counter[str] = Counter()
    before: set[str] = set()
    out: Sequence[str] = ()
    for each in played:
        _arrive(sat_out, before, each.everyone)
        sat_out.update(each.out)
        before, out = set(each.everyone), each.out
    _arrive(sat_out, before, names)
    return [Claim(name not in before, name in out, sat_out[name]) for name in names]


def _arrive(sat_out: Counter[str], before: Collection[str], now: Collection[str]) -> None:
    others = [sat_out[name] for name in now if name in before]
    most = max(*others, min(others) + 1) if others else 0
    for name in now:
        if name not in before:
            sat_out[name] = most
