"""Winners move up: the winners go to the next table, and the losers stay."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from companion.evening.charts.claims import claims
from companion.evening.charts.dealing import Table, with_dealers
from companion.evening.charts.homes import home_tables, in_order
from companion.evening.charts.rounds import Round, table_sizes


def moved_up(
    names: Sequence[str],
    at_table: int,
    played: Sequence[Round],
    winners: Sequence[int | None],
    seated: Sequence[str],
) -> Round:
    homes = home_tables(names, at_table, played, seated)
    if not played:
        return in_order(names, at_table, homes)
    sizes = table_sizes(len(names), at_table)
    staying: dict[str, int] = {}
    moving: dict[str, int] = {}
    for at, (table, winner) in enumerate(zip(played[-1].tables, winners, strict=True)):
        side = _side_that_moves(at, winner, played, homes, seated)
        staying |= {name: at for name in table if name not in side}
        moving |= dict.fromkeys(side, at + 1 if at + 1 < len(sizes) else 0)
    # This is the table that the rule gives each. If it is too full, those named first have it.
    due = {name: at for name, at in (homes | staying | moving | homes).items() if name in names}
    out = _sitting_out(names, played, due, sizes, moving)
    tables = _filled([name for name in names if name not in out], due, sizes)
    if at_table == 4:
        tables = _split(tables, played)
    return with_dealers([Round(tuple(tables), out)], played)[0]


def _side_that_moves(
    at: int,
    winner: int | None,
    played: Sequence[Round],
    homes: Mapping[str, int],
    seated: Collection[str],
) -> Table:
    table = played[-1].tables[at]
    sides = [table[::2], table[1::2]] if len(table) == 4 else [(name,) for name in table]

    def rounds_here(name: str) -> int:
        was_here = (at < len(each.tables) and name in each.tables[at] for each in reversed(played))
        return sum(takewhile(bool, was_here))

    def reason_to_stay(number: int) -> tuple[bool, bool, bool, int]:
        side = sides[number]
        is_at_home = any(homes.get(name) == at for name in side)
        is_seated = any(name in seated for name in side)
        return is_at_home, is_seated, number != winner, -sum(map(rounds_here, side))

    return sides[min(range(len(sides)), key=reason_to_stay)]


def _sitting_out(
    names: Sequence[str],
    played: Sequence[Round],
    due: Mapping[str, int],
    sizes: Sequence[int],
    moving: Collection[str],
) -> tuple[str, ...]:
    """Of those whose turn it is, first any for whom there is no room, and then any who lost."""
    claim = dict(zip(names, claims(names, played), strict=True))
    room = Counter(dict(enumerate(sizes)))
    room.subtract(due.values())
    out: list[str] = []
    for _ in range(len(names) - sum(sizes)):
        name = min(
            (name for name in names if name not in out),
            key=lambda n: (claim[n], n in due and room[due[n]] >= 0, n in moving),
        )
        out.append(name)
        if name in due:
            room[due[name]] += 1
    return tuple(out)


def _filled(playing: Sequence[str], due: Mapping[str, int], sizes: Sequence[int]) -> list[Table]:
    """Everyone has the table that they are due at, if it has room. The rest fill the gaps."""
    tables: list[list[str]] = [[] for _ in sizes]
    waiting = dict.fromkeys(playing)
    for name, at in due.items():
        if name in waiting and at < len(sizes) and len(tables[at]) < sizes[at]:
            tables[at].append(name)
            del waiting[name]
    rest = iter(waiting)
    return [
        (*table, *(next(rest) for _ in range(size - len(table))))
        for table, size in zip(tables, sizes, strict=True)
    ]


def _split(tables: Sequence[Table], played: Sequence[Round]) -> list[Table]:
    """Part the last round's partners, in the way that gives people the newest ones."""
    times = Counter(pair for each in played for t in each.tables for pair in _partners(t))
    last = {pair for table in played[-1].tables for pair in _partners(table)}

    def staleness(table: Table) -> tuple[int, int]:
        pairs = _partners(table)
        return len(last.intersection(pairs)), sum(times[pair] for pair in pairs)

    return [min((a, b, c, d), (a, b, d, c), (a, c, b, d), key=staleness) for a, b, c, d in tables]


def _partners(table: Table) -> tuple[frozenset[str], frozenset[str]]:
    return frozenset(table[::2]), frozenset(table[1::2])
