"""The tables of those who stay seated."""

from collections.abc import Mapping, Sequence

from companion.evening.charts.rounds import Round, table_sizes


def can_stay_seated(players: int, at_table: int) -> int:
    """The most who are sure to keep their table all night: one for each table."""
    return len(table_sizes(players, at_table))


def home_tables(
    names: Sequence[str], at_table: int, played: Sequence[Round], seated: Sequence[str]
) -> dict[str, int]:
    """A table of their own, counted from 0, for as many of the seated as can have one.

    It is the one they last had, or else the lowest that is free, which is the last to be put away.
    """
    tables = can_stay_seated(len(names), at_table)
    kept = [name for name in dict.fromkeys(seated) if name in names][:tables]
    homes: dict[str, int] = {}
    for name in kept:
        had = (n for each in reversed(played) for n, t in enumerate(each.tables) if name in t)
        if (last := next(had, tables)) < tables and last not in homes.values():
            homes[name] = last
    free = (table for table in range(tables) if table not in homes.values())
    return {name: homes[name] if name in homes else next(free) for name in kept}


def in_order(names: Sequence[str], at_table: int, homes: Mapping[str, int]) -> Round:
    """The names in their order, table by table, but for the seated, who head their own tables."""
    heads = {table: [name] for name, table in homes.items()}
    rest = (name for name in names if name not in homes)
    tables = []
    for number, size in enumerate(table_sizes(len(names), at_table)):
        head = heads.get(number, [])
        tables.append((*head, *(next(rest) for _ in range(size - len(head)))))
    return Round(tuple(tables), tuple(rest))
