"""Move along: everyone goes one seat clockwise round a row of tables of two.

One side of the row moves up the table numbers, and the other moves down. In the first round, the
first dealers have the side that moves up. A round does not say who is on which side, so that is
found by following the rounds that have been played.
"""

from collections.abc import Collection, Mapping, Sequence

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
    if before and each.tables:
        expected = _next_row(before, each.everyone, earlier, seated)
        if [*map(set, _round_of(expected).tables)] == [*map(set, each.tables)]:
            return expected
    # The seats were changed by hand, so whoever came from the lower table is taken to be going up.
    came_from = {name: seat for seat, name in before.items() if seat != _SPARE}
    row = dict(zip([_SPARE], each.out, strict=False))
    for at, table in enumerate(each.tables):
        # At either end, someone crosses the table: to go up from the first, and down from the last.
        origins = {n: came_from.get(n, (at, 0.5)) for n in table}
        row[at, _UP], row[at, _DOWN] = sorted(table, key=lambda n: (origins[n][0], -origins[n][1]))
    return row


def _next_row(
    row: Row, names: Sequence[str], played: Sequence[Round], seated: Sequence[str]
) -> Row:
    homes = home_tables(names, 2, played, seated)
    kept = {seat for seat, name in row.items() if homes.get(name) == seat[0]}
    ring = _ring(len(row) // 2, kept, has_spare=_SPARE in row)
    moved = row | {to: row[seat] for seat, to in zip(ring, ring[1:] + ring[:1], strict=True)}
    is_home = len(kept) == len(homes)
    if is_home and set(names) == set(row.values()):
        return moved
    return _made_up(moved, names, played, homes)


def _ring(tables: int, kept: Collection[Seat], *, has_spare: bool) -> list[Seat]:
    """The seats that people move through, in their order."""
    ring = [(at, _UP) for at in range(tables)] + [(at, _DOWN) for at in reversed(range(tables))]
    if not kept:
        # The fixed seat is at the far end, so a table can be added or put away there.
        if has_spare:
            return [*ring[:tables], _SPARE, *ring[tables:]]
        kept = [(tables - 1, _DOWN)]
    ring = [seat for seat in ring if seat not in kept]
    if not has_spare:
        return ring
    return max(([*ring[:at], _SPARE, *ring[at:]] for at in range(len(ring) + 1)), key=_variety)


def _variety(ring: Sequence[Seat]) -> int:
    """Opponents come round again early if two tables seat people equally far apart in the ring."""
    places = {seat: place for place, seat in enumerate(ring)}
    apart = (
        places[at, _DOWN] - places[at, _UP]
        for at, side in ring
        if side == _DOWN and (at, _UP) in places
    )
    return len({min(gap, len(ring) - gap) for gap in apart if 2 * gap != len(ring)})


def _made_up(
    moved: Row, names: Sequence[str], played: Sequence[Round], homes: Mapping[str, int]
) -> Row:
    """Everyone has the seat that they moved to, if it is still there. The rest fill the gaps."""
    seats = [(at, side) for at in range(len(names) // 2) for side in (_UP, _DOWN)]
    row = {
        (at, _DOWN if moved.get((at, _DOWN)) == name else _UP): name for name, at in homes.items()
    }
    placed = {
        name: seat for seat, name in sorted(moved.items()) if name in names and name not in homes
    }
    if len(names) % 2:
        claim = dict(zip(names, claims(names, played), strict=True))
        free = [name for name in dict.fromkeys((*placed, *names)) if name not in homes]

        def keeps_a_seat(name: str) -> bool:
            return placed.get(name) in seats and placed[name] not in row

        row[_SPARE] = min(free, key=lambda n: (claim[n][:2], keeps_a_seat(n), claim[n]))
    for name, seat in placed.items():
        if seat in seats and name != row.get(_SPARE):
            row.setdefault(seat, name)
    waiting = [name for name in dict.fromkeys((*placed, *names)) if name not in row.values()]
    return row | dict(zip((seat for seat in seats if seat not in row), waiting, strict=True))
