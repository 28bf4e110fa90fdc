"""The processor time that a card night's chart takes, for every party in both games."""

import time
from functools import partial
from itertools import combinations
from statistics import median

from companion.base import limits
from companion.evening.charts import draw_up, whole_night
from companion.games import FORMATS
from tests.bench.rows import row

RUNS = 3


def whole(names, at_table):
    return partial(draw_up, names, at_table, whole_night(len(names), at_table))


def longest(names, at_table):
    return partial(draw_up, names, at_table, limits.NIGHT_ROUNDS)


def redrawn(names, at_table):
    """Someone comes after the first round, or leaves if that would be too few."""
    before = names[:-1] if len(names) - 1 in limits.NIGHT_PLAYERS else [*names, "Leaver"]
    played = draw_up(before, at_table, 1)
    return partial(draw_up, names, at_table, limits.NIGHT_ROUNDS - 1, played)


JOBS = {
    "The slowest whole chart, against the median": whole,
    f"The slowest chart of {limits.NIGHT_ROUNDS} rounds, against the median": longest,
    f"The slowest redraw of {limits.NIGHT_ROUNDS - 1} rounds, against the median": redrawn,
}


def milliseconds(draw):
    began = time.process_time()
    draw()
    return 1000 * (time.process_time() - began)


def slowest(job):
    """The slowest party, its milliseconds, and the median of all parties."""
    times = {}
    for game, night in FORMATS.items():
        for players in limits.NIGHT_PLAYERS:
            draw = job([f"Player {number}" for number in range(players)], night.at_table)
            times[f"{players} at {game.title()}"] = median(milliseconds(draw) for _ in range(RUNS))
    which = max(times, key=times.get)
    return which, times[which], median(times.values())


def met(rounds):
    return len(
        {frozenset(two) for each in rounds for t in each.tables for two in combinations(t, 2)}
    )


def short_nights():
    """Every night of Euchre that is less than whole, and has 2 to 12 rounds."""
    times, gains, repeats = {}, [], 0
    for players in limits.NIGHT_PLAYERS[1:]:
        names = [f"Player {number}" for number in range(players)]
        longer = whole(names, 4)()
        for rounds in range(2, min(len(longer), 13)):
            began = time.process_time()
            chart = draw_up(names, 4, rounds)
            times[f"{rounds} rounds for {players}"] = 1000 * (time.process_time() - began)
            gains.append((met(chart), met(longer[:rounds])))
            fours = [frozenset(table) for each in chart for table in each.tables]
            repeats += len(fours) - len(set(fours))
    which, usual = max(times, key=times.get), median(times.values())
    most, what = times[which], "The slowest short night of Euchre, against the median"
    row(
        what,
        f"{most:.0f} ms ({which})",
        f"{usual:.0f} ms",
        f"{most / usual:.0f}×",
        "1 s",
        most < 1000,
    )
    ours, theirs = map(sum, zip(*gains, strict=True))
    what = "Pairs who meet in those nights, against whole nights that stop"
    row(what, f"{ours:,}", f"{theirs:,}", f"{ours / theirs:.2f}×", "No four twice", not repeats)


def rows():
    for what, job in JOBS.items():
        which, most, usual = slowest(job)
        measured = f"{most:.0f} ms ({which})"
        row(what, measured, f"{usual:.0f} ms", f"{most / usual:.0f}×", "200 ms", most <= 200)
    short_nights()
