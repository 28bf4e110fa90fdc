"""Fitting a latecomer into a hall's chart, or closing a gap, so that printed cards stay good."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from companion.evening.charts.claims import claims
from companion.evening.charts.homes import home_tables
from companion.evening.charts.rounds import Round, table_sizes

_EMPTY = ""


def mended(
    names: Sequence[str],
    at_table: int,
    planned: Sequence[Round],
    played: Sequence[Round],
    seated: Sequence[str],
) -> list[Round] | None:
    """It is None if anyone would have a partner again, or someone seated would have to move."""
    homes = home_tables(names, at_table, played or planned[:1], seated)
    pairs = Counter(pair for each in (*played, *planned) for pair in _pairs(each))
    chart: list[Round] = []
    for number, old in enumerate(planned):
        pairs.subtract(_pairs(old))
        seats = [name if name in names else _EMPTY for table in old.tables for name in table]
        seats = (seats + [_EMPTY] * at_table)[: sum(table_sizes(len(names), at_table))]
        spared = {*homes, *(name for later in planned[number + 1 :] for name in later.out)}
        out = _sitting_out(names, seats, [*played, *chart], spared)
        waiting = (name for name in names if name not in seats and name not in out)
        moved = [at for at, name in enumerate(seats) if name in (_EMPTY, *out)]
        for at, name in zip(moved, [*waiting], strict=True):
            seats[at] = name
        if not all(_find_a_new_partner(seats, at, at_table, pairs, homes) for at in moved):
            return None
        if any(seats.index(n) // at_table != home for n, home in homes.items() if n in seats):
            return None
        tables = (seats[first : first + at_table] for first in range(0, len(seats), at_table))
        chart.append(Round(tuple(map(tuple, tables)), out))
        pairs.update(_pairs(chart[-1]))
    return chart


def _pairs(round: Round) -> Iterator[frozenset[str]]:
    """Partners at a table of four, and opponents at a table of two."""
    for table in round.tables:
        half = len(table) // 2
        yield from map(frozenset, zip(table[:half], table[half:], strict=True))


def _sitting_out(
    names: Sequence[str], seats: Sequence[str], before: Sequence[Round], spared: Collection[str]
) -> tuple[str, ...]:
    """Of those whose turn it is, first any who have no seat."""
    claim = dict(zip(names, claims(names, before), strict=True))
    in_turn = sorted(names, key=lambda name: (claim[name], name in seats, name in spared))
    return tuple(in_turn[: len(names) - len(seats)])


def _find_a_new_partner(
    seats: list[str],
    at: int,
    at_table: int,
    pairs: Counter[frozenset[str]],
    seated: Collection[str],
) -> bool:
    """If need be, whoever has this seat changes with someone, as near as can be."""

    def is_fresh(seat: int) -> bool:
        return not pairs[frozenset((seats[seat], seats[seat ^ at_table // 2]))]

    others = (seat for seat, name in enumerate(seats) if seat == at or name not in seated)
    for other in sorted(others, key=lambda seat: (seat // at_table != at // at_table, seat != at)):
        seats[at], seats[other] = seats[other], seats[at]
        if is_fresh(at) and is_fresh(other):
            return True
        seats[at], seats[other] = seats[other], seats[at]
    return False
