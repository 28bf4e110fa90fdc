"""Whose turn it is to sit out."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from companion.evening.charts.rounds import Round, Seats, seated


class Claim(NamedTuple):
    """A claim to play in a round. Claims compare field by field, and the least sit out."""

    just_came: bool
    just_sat_out: bool
    sat_out: int


class Rota:
    """Counts sit-outs. Whoever arrives has missed a round, and sits out only after the rest."""

    def __init__(self, names: Sequence[str], at_table: int, played: Iterable[Round]) -> None:
        sat_out: Counter[str] = Counter()
        last = Round((), ())
        for each in played:
            _arrive(sat_out, set(last.everyone), each.everyone)
            sat_out.update(each.out)
            last = each
        _arrive(sat_out, set(last.everyone), names)
        self._playing = seated(len(names), at_table)
        self._first = [Claim(n not in last.everyone, n in last.out, sat_out[n]) for n in names]

    def claim(self, player: int, planned: Sequence[Seats]) -> Claim:
        """A player's claim on the round that follows those played and these."""
        if not planned:
            return self._first[player]
        out = [player in seats[self._playing :] for seats in planned]
        return Claim(False, out[-1], self._first[player].sat_out + sum(out))


def _arrive(sat_out: Counter[str], before: Collection[str], now: Collection[str]) -> None:
    others = [sat_out[name] for name in now if name in before]
    most = max(*others, min(others) + 1) if others else 0
    for name in now:
        if name not in before:
            sat_out[name] = most
