"""The chart of a card night: who sits where in each round, who deals first and who sits out.

A name may stand for a fixed team. In every way to move, the same question gets the same answer, and
the rounds already played may name people who have gone, and lack people who have just come. Those
in `seated` keep one table, as far as `can_stay_seated` allows.
"""

from collections.abc import Sequence

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.seating import folded
from companion.evening.charts.homes import can_stay_seated
from companion.evening.charts.rounds import HALL_ROUNDS, LARGEST_WHOLE, Round, whole_night

__all__ = [
    "HALL_ROUNDS",
    "LARGEST_WHOLE",
    "Round",
    "can_stay_seated",
    "check_party",
    "draw_up",
    "mend",
    "move_along",
    "move_up",
    "whole_night",
]


def draw_up(
    names: Sequence[str],
    at_table: int,
    rounds: int,
    played: Sequence[Round] = (),
    seated: Sequence[str] = (),
) -> tuple[Round, ...]:
    """That many further rounds of a chart for those who are here now."""
    _check(names, at_table, rounds, len(played))
    # The app imports this package as it starts, and few evenings need a chart.
    from companion.evening.charts.planning import plan

    return tuple(plan(names, at_table, rounds, played, seated)) if rounds else ()


def mend(
    names: Sequence[str],
    at_table: int,
    planned: Sequence[Round],
    played: Sequence[Round] = (),
    seated: Sequence[str] = (),
) -> list[Round] | None:
    """The planned rounds for one more or one fewer, with few seats changed, if that is fair."""
    _check(names, at_table, len(planned), len(played))
    from companion.evening.charts.mending import mended

    # A win is likelier at a drive's tables of two, and a latecomer would always be at one.
    return None if at_table == 3 else mended(names, at_table, planned, played, seated)


def move_along(
    names: Sequence[str], rounds: int, played: Sequence[Round] = (), seated: Sequence[str] = ()
) -> tuple[Round, ...]:
    """That many further rounds at a row of tables of two, moving one seat clockwise each time."""
    _check(names, 2, rounds, len(played))
    from companion.evening.charts.along import moved_along

    return tuple(moved_along(names, rounds, played, seated)) if rounds else ()


def move_up(
    names: Sequence[str],
    at_table: int,
    played: Sequence[Round],
    winners: Sequence[int | None],
    seated: Sequence[str] = (),
) -> Round:
    """The next round, given the side that won at each table of the last, or None for a draw."""
    _check(names, at_table, 1, len(played))
    tables = played[-1].tables if played else ()
    if len(winners) != len(tables):
        raise Unreadable(f"The last round needs {len(tables)} results, not {len(winners)}")
    for number, (table, winner) in enumerate(zip(tables, winners, strict=True), 1):
        if winner is not None and winner not in range(2 if at_table == 4 else len(table)):
            raise Unreadable(f"Table {number} has no side {winner + 1}")
    from companion.evening.charts.winners_up import moved_up

    return moved_up(names, at_table, played, winners, seated)


def check_party(players: int) -> None:
    party = limits.NIGHT_PLAYERS
    if players not in party:
        raise Unreadable(f"A card night takes {party[0]} to {party[-1]} players, not {players}")


def _check(names: Sequence[str], at_table: int, rounds: int, played: int) -> None:
    if at_table not in (2, 3, 4):
        raise Unreadable(f"A table takes 2, 3 or 4, not {at_table}")
    if at_table == 4 or len(names) > limits.NIGHT_PLAYERS[-1]:
        check_party(len(names))
    if len(names) < 2:
        raise Unreadable(f"A card night takes at least 2 sides, not {len(names)}")
    if rounds < 0 or played + rounds > limits.NIGHT_ROUNDS:
        asked = rounds if rounds < 0 else played + rounds
        raise Unreadable(f"A card night has 1 to {limits.NIGHT_ROUNDS} rounds, not {asked}")
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise Unreadable(f"Two players are called {quoted(name)}")
        seen.add(folded(name))
