"""Choosing how a chart is made: built whole, carried on from the rounds played, or searched for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

from companion.base import limits
from companion.evening.charts.dealing import with_dealers
from companion.evening.charts.hall import round_by_round
from companion.evening.charts.homes import home_tables, in_order
from companion.evening.charts.mixing import mixed
from companion.evening.charts.rounds import HALL_ROUNDS, LARGEST_WHOLE, Round, named, whole_night
from companion.evening.charts.searching import search
from companion.evening.charts.whole import is_perfect, whole_chart

_STAYING = 3  # To stay at a table counts for as much as this many earlier visits to it.


def moved_about(rounds: Sequence[Round], played: Sequence[Round]) -> list[Round]:
    tables = max(len(each.tables) for each in (*played, *rounds))
    visits: defaultdict[str, list[int]] = defaultdict(lambda: [0] * tables)
    chart: list[Round] = []
    last: dict[str, int] = {}
    for number, each in enumerate((*played, *rounds)):
        if number >= len(played):
            each = Round(_placed(each.tables, visits, last), each.out)
            chart.append(each)
        last = {name: place for place, table in enumerate(each.tables) for name in table}
        for name, place in last.items():
            visits[name][place] += 1
    return chart


def _placed(
    games: Sequence[tuple[str, ...]], visits: dict[str, list[int]], last: dict[str, int]
) -> tuple[tuple[str, ...], ...]:
    order, costs = list(range(len(games))), []
    for game in games:
        cost = [sum(counts) for counts in zip(*(visits[name] for name in game), strict=True)]
        for name in last.keys() & game:
            cost[last[name]] += _STAYING
        costs.append(cost)
    for here, there in combinations(range(len(games)), 2):
        one, other = costs[order[here]], costs[order[there]]
        if one[there] + other[here] < one[here] + other[there]:
            order[here], order[there] = order[there], order[here]
    return tuple(games[game] for game in order)


def plan(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round], seated: Sequence[str]
) -> list[Round]:
    homes = home_tables(names, at_table, played, seated)
    if at_table == 3 or len(homes) > 1 or len(names) < 4:
        return with_dealers(round_by_round(names, at_table, rounds, played, homes), played)
    # One who stays seated costs the chart nothing, because each round's tables can be renumbered.
    order = names if played else in_order(names, at_table, homes).everyone
    draw = _small_chart if len(names) <= LARGEST_WHOLE else _large_chart
    return [_renumbered(each, homes) for each in draw(order, at_table, rounds, played)]


def _renumbered(each: Round, homes: Mapping[str, int]) -> Round:
    tables = [*each.tables]
    for at, table in enumerate(each.tables):
        for name in homes.keys() & table:
            tables[at], tables[homes[name]] = tables[homes[name]], table
    return Round(tuple(tables), each.out)


def _large_chart(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round]
) -> list[Round]:
    chart: list[Round] = []
    # The rounds that most nights reach are mixed as a whole, and any more are added to them.
    if at_table == 4 and (usual := min(rounds, HALL_ROUNDS - len(played))) > 0:
        chart = mixed(round_by_round(names, at_table, usual, played, {}), played)
    if more := rounds - len(chart):
        chart += round_by_round(names, at_table, more, [*played, *chart], {})
    chart = with_dealers(chart, played)
    return chart if played else _seating_first(names, chart)


def _small_chart(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round]
) -> list[Round]:
    # With one table, or tables of two, no change of seats would bring anyone a new face.
    is_short = len(played) + rounds < whole_night(len(names), at_table)
    is_mixed = is_short and at_table == 4 and len(names) >= 2 * at_table
    if not played:
        return _new_chart(names, at_table, rounds, is_mixed=is_mixed)
    chart = _chart_begun(names, at_table, len(played) + rounds, played)
    start, rest = chart[: len(played)], chart[len(played) :]
    if start == list(played) and set(names) == set(start[0].everyone) and not is_mixed:
        return rest
    rest = (rest and _taken_over(rest, names)) or _searched(names, at_table, rounds, played)
    if is_mixed:
        rest = mixed(rest, played)
    return moved_about(with_dealers(rest, played), played)


def _searched(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round]
) -> list[Round]:
    return [named(seats, names, at_table) for seats in search(names, at_table, rounds, played)]


def _chart_begun(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round]
) -> list[Round]:
    """The new chart that the played rounds are the start of, if these people can go on with it."""
    party = played[0].everyone
    same_people = set(names) == set(party)
    # At tables of two, a leaver's place can stay empty: whoever would have played them sits out.
    fits = len(names) == len(party) or (
        at_table == 2 and len(names) + 1 == len(party) and not played[0].out
    )
    if same_people or (fits and rounds <= whole_night(len(party), at_table)):
        # The first round shows the order that the names were given in, unless its seats changed.
        for order in dict.fromkeys((party, tuple(names) if same_people else party)):
            chart = _new_chart(order, at_table, rounds)
            if all(_sides(one) == _sides(other) for one, other in zip(chart, played, strict=False)):
                return chart
    return []


def _taken_over(rounds: Sequence[Round], names: Sequence[str]) -> list[Round]:
    """The rounds with newcomers in the places of leavers, unless one would begin by sitting out."""
    party = rounds[0].everyone
    gone, come = [n for n in party if n not in names], [n for n in names if n not in party]
    chart = _renamed(rounds, dict(zip(gone, come, strict=False)))
    for empty in gone[len(come) :]:
        chart = [
            Round(
                tuple(table for table in tables if empty not in table),
                tuple(
                    name for table in tables if empty in table for name in table if name != empty
                ),
            )
            for tables, _ in chart
        ]
    return [] if set(come) & set(chart[0].out) else chart


def _new_chart(
    names: Sequence[str], at_table: int, rounds: int, *, is_mixed: bool = False
) -> list[Round]:
    """A chart whose first round seats the names in their order."""
    chart = [named(seats, names, at_table) for seats in whole_chart(len(names), at_table)]
    length = max(rounds, whole_night(len(names), at_table))
    if not chart:
        # This is one table. The search does best if it looks no further than the first repeat.
        chart = _searched(names, at_table, min(length, comb(len(names), 2) // 2), ())
    if is_perfect(len(names), at_table):
        chart = [chart[number % len(chart)] for number in range(limits.NIGHT_ROUNDS)]
    elif more := length - len(chart):
        chart += _searched(names, at_table, more, chart)
    if is_mixed:
        chart = mixed(chart[:rounds], ())
    # Any rounds beyond those asked for decide who deals, so that the night can be made longer.
    chart = moved_about(with_dealers(chart, ())[:rounds], ())
    return _seating_first(names, chart)


def _seating_first(names: Sequence[str], chart: Sequence[Round]) -> list[Round]:
    """The chart with its places given out afresh, so that round 1 has the names in order."""
    return _renamed(chart, dict(zip(chart[0].everyone, names, strict=True)))


def _renamed(rounds: Sequence[Round], new: dict[str, str]) -> list[Round]:
    return [each.with_names(new) for each in rounds]


def _sides(each: Round) -> set[object]:
    """Who played with and against whom, and who sat out, whatever the tables and the dealers."""
    games = (frozenset((frozenset(table[::2]), frozenset(table[1::2]))) for table in each.tables)
    return {*games, *each.out}
