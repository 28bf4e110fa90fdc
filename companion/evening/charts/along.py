"""Move along: everyone goes one seat clockwise round a row of tables of two.

One side of the row moves up the table numbers, and the other moves down. In the first round, the
first dealers have the side that moves up. A round does not say who is on which side, so that is
found by following the rounds that have been played.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from companion.evening.charts.claims import claims
from companion.evening.charts.dealing import with_dealers
from companion.evening.charts.homes import home_tables, in_order
from companion.evening.charts.rounds import Round

Seat = tuple[int, int]  # This is a table, counted from 0, and a side of the row.
Row = dict[Seat, str]

_UP, _DOWN = 0, 1
_SPARE: Seat = (-1, _UP)  # This is the chair of whoever sits out.


def moved_along(
    names: Sequence[str], rounds: int, played: Sequence[Round], seated: Sequence[str]
) -> list[Round]:
    first = [] if played else [_first_round(names, seated)]
    so_far = [*played, *first]
    row: Row = {}
    for number, each in enumerate(so_far):
        row = _as_seated(each, row, so_far[:number], seated)
    later: list[Round] = []
    for _ in range(rounds - len(first)):
        row = _next_row(row, names, [*so_far, *later], seated)
        later.append(_round_of(row))
    return [*first, *with_dealers(later, so_far)]


def _first_round(names: Sequence[str], seated: Sequence[str]) -> Round:
    if kept := home_tables(names, 2, (), seated):
        # Stepping round someone halfway along the row brings the fewest opponents back.
        tables = len(names) // 2
        return in_order(names, 2, {name: at * tables // len(kept) for name, at in kept.items()})
    return in_order(names if len(names) % 2 else (*names[1:], names[0]), 2, {})


def _round_of(row: Row) -> Round:
    tables = tuple((row[at, _UP], row[at, _DOWN]) for at in range(len(row) // 2))
    return Round(tables, (row[_SPARE],) if _SPARE in row else ())


def _as_seated(each: Round, before: Row, earlier: Sequence[Round], seated: Sequence[str]) -> Row:
    """The seats in a round that has been played, given those in the one before it."""
    expected = _next_row(before, each.everyone, earlier, seated) if before and each.tables else {}
    came_from = {name: at for (at, _), name in before.items() if name != before.get(_SPARE)}
    row = dict(zip([_SPARE], each.out, strict=False))
    for at, table in enumerate(each.tables):
        due = (expected.get((at, _UP)), expected.get((at, _DOWN)))
        if set(due) == set(table):
            up, down = sorted(table, key=due.index)
        else:
            up, down = _by_their_way(table, at, came_from, due)
        row[at, _UP], row[at, _DOWN] = up, down
    return row


def _by_their_way(
    table: Sequence[str], at: int, came_from: Mapping[str, int], due: Sequence[str | None]
) -> list[str]:
    """Two whom the rule did not bring together, with the one who seems to be going up first."""

    def going_down(name: str) -> tuple[int, int]:
        step = came_from.get(name, at) - at
        return step if abs(step) == 1 else 0, (name == due[_DOWN]) - (name == due[_UP])

    return sorted(table, key=going_down)


def _next_row(
    row: Row, names: Sequence[str], played: Sequence[Round], seated: Sequence[str]
) -> Row:
    homes = home_tables(names, 2, played, seated)
    kept = frozenset(seat for seat, name in row.items() if homes.get(name) == seat[0])
    ring = _ring(len(row) // 2, kept, has_spare=_SPARE in row)
    moved = row | {to: row[seat] for seat, to in pairwise(ring + ring[:1])}
    if len(kept) == len(homes) and set(names) == set(row.values()):
        return moved
    return _made_up(moved, names, played, homes)


@lru_cache(maxsize=32)
def _ring(tables: int, kept: frozenset[Seat], *, has_spare: bool) -> tuple[Seat, ...]:
    """The seats that people move through, in their order."""
    up = [(at, _UP) for at in range(tables)]
    down = [(at, _DOWN) for at in reversed(range(tables))]
    if not kept:
        # The fixed seat is at the far end, so that a table can be added or put away there.
        return (*up, _SPARE, *down) if has_spare else (*up, *down[1:])
    ring = tuple(seat for seat in up + down if seat not in kept)
    if not has_spare:
        return ring
    return max(((*ring[:at], _SPARE, *ring[at:]) for at in range(len(ring))), key=_variety)


def _variety(ring: Sequence[Seat]) -> int:
    """Opponents come round again early if two tables seat people equally far apart in the ring."""
    ups = {at: place for place, (at, side) in enumerate(ring) if side == _UP}
    apart = (
        place - ups[at] for place, (at, side) in enumerate(ring) if side == _DOWN and at in ups
    )
    return len({min(gap, len(ring) - gap) for gap in apart if 2 * gap != len(ring)})


def _made_up(
    moved: Row, names: Sequence[str], played: Sequence[Round], homes: Mapping[str, int]
) -> Row:
    """Everyone has the seat that they moved to, if it is still there. The rest fill the gaps."""
    row = {(at, _DOWN if moved.get((at, _DOWN)) == n else _UP): n for n, at in homes.items()}
    free = [(at, side) for at in range(len(names) // 2) for side in (_UP, _DOWN)]
    free = [seat for seat in free if seat not in row]
    far_end_first = sorted(moved, key=lambda seat: (-seat[0], seat[1]))
    due = {moved[seat]: seat for seat in far_end_first if moved[seat] in names}
    movers = [name for name in dict.fromkeys((*due, *names)) if name not in homes]
    if len(names) % 2:
        claim = dict(zip(names, claims(names, played), strict=True))

        def reason_to_play(name: str) -> tuple[bool, bool, bool, int]:
            just_came, just_sat_out, sat_out = claim[name]
            return just_came, just_sat_out, due.get(name) in free, sat_out

        row[_SPARE] = min(movers, key=reason_to_play)
        movers.remove(row[_SPARE])
    row |= {due[name]: name for name in movers if due.get(name) in free}
    waiting = (name for name in movers if due.get(name) not in free)
    return row | dict(zip((seat for seat in free if seat not in row), waiting, strict=True))
