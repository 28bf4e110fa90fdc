"""The processor time that a card night's chart takes, for every party in both games."""

import time
from functools import partial
from statistics import median

from companion.base import limits
from companion.evening.charts import draw_up, whole_night
from companion.evening.nights.formats import FORMATS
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


def rows():
    for what, job in JOBS.items():
        which, most, usual = slowest(job)
        measured = f"{most:.0f} ms ({which})"
        row(what, measured, f"{usual:.0f} ms", f"{most / usual:.0f}×", "200 ms", most <= 200)
