"""The processor time that a card night's chart takes, and Settle up's search for few payments."""

import time
from collections import Counter
from functools import partial
from itertools import combinations
from random import Random
from statistics import median

from companion.base import limits
from companion.evening.charts import (
    HALL_ROUNDS,
    LARGEST_WHOLE,
    draw_up,
    move_along,
    move_up,
    whole_night,
)
from companion.evening.nights.next_week import least_met_first
from companion.evening.nights.night import CardNight
from companion.evening.pot import settle_up
from companion.games import KINDS
from tests.bench.rows import row

RUNS = 3
SMALL = range(limits.NIGHT_PLAYERS[0], LARGEST_WHOLE + 1)
LARGE = range(LARGEST_WHOLE + 1, limits.NIGHT_PLAYERS[-1] + 1)
SOME_LARGE = (33, 38, 47, 60, 81, 102, 119, 120)  # The longest night is too slow to draw for all.


def party(players):
    return [f"Player {number}" for number in range(players)]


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
    for game, at_table in (("Euchre", 4), ("Cribbage", 2)):
        for players in SMALL:
            draw = job(party(players), at_table)
            times[f"{players} at {game}"] = median(milliseconds(draw) for _ in range(RUNS))
    which = max(times, key=times.get)
    return which, times[which], median(times.values())


def met(rounds):
    return len(
        {frozenset(two) for each in rounds for t in each.tables for two in combinations(t, 2)}
    )


def short_nights():
    """Every night of Euchre that is less than whole, and has 2 to 12 rounds."""
    times, gains, repeats = {}, [], 0
    for players in SMALL[1:]:
        names = party(players)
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


def slowest_row(what, jobs, goal):
    times = {which: milliseconds(job) for which, job in jobs}
    which, usual = max(times, key=times.get), median(times.values())
    most = times[which]
    measured, figure = f"{most:.0f} ms ({which})", f"{most / usual:.0f}×"
    row(
        f"{what}, against the median",
        measured,
        f"{usual:.1f} ms",
        figure,
        f"{goal} ms",
        most <= goal,
    )


def charts_and_redraws(parties, rounds):
    """Each party's night at each size of table, and the rest of it after someone leaves."""
    for players in parties:
        names = party(players)
        ways = {f"tables of {size}": partial(draw_up, at_table=size) for size in (2, 3, 4)}
        for way, draw in (ways | {"moving along": move_along}).items():
            yield f"{players}, {way}", partial(draw, names, rounds=rounds)
            yield f"{players}, {way}, seated", partial(draw, names, rounds=rounds, seated=names[:5])
            played = draw(names, rounds=3)
            yield (
                f"{players}, {way}, redrawn",
                partial(draw, names[1:], rounds=rounds - 3, played=played),
            )


def moves_up():
    for size in (2, 3, 4):
        names, played = party(LARGE[-2]), []
        while len(played) < limits.NIGHT_ROUNDS:
            winners = [0] * len(played[-1].tables) if played else []
            job = partial(move_up, names, size, played[:], winners)
            yield f"round {len(played) + 1}, tables of {size}", job
            played.append(job())


def weeks_of_a_season():
    names, chance, met = tuple(party(LARGE[-1])), Random(0), Counter()
    rounds = draw_up(names, 4, HALL_ROUNDS)
    night = CardNight(name="Friday", kind=KINDS["euchre"], options={}, here=names, rounds=rounds)
    for week in range(2, 21):
        drawn = dict(zip(names, chance.sample(names, len(names)), strict=True))
        tables = (table for each in rounds for table in each.with_names(drawn).tables)
        met.update(frozenset(two) for table in tables for two in combinations(table, 2))
        yield f"week {week}", partial(least_met_first, night, met)


def sixteen_balances():
    """Small amounts make the most groups that come to 0, and large ones the fewest."""
    chance = Random(0)
    for number in range(300):
        most = (3, 30, 3000)[number % 3]
        amounts = [chance.choice((2, -1)) * chance.randrange(1, most, 2) for _ in range(15)]
        balances = dict(zip(party(16), [*amounts, -sum(amounts)], strict=True))
        yield f"amounts up to {most}", partial(settle_up, balances)


def old_faces():
    """Which large parties have a partner again in a usual night of Euchre, or anyone at all."""
    partners, anyone = [], []
    for players in LARGE:
        chart = draw_up(party(players), 4, HALL_ROUNDS)
        tables = [table for each in chart for table in each.tables]
        if len({frozenset(t[side::2]) for t in tables for side in (0, 1)}) < 2 * len(tables):
            partners.append(players)
        if met(chart) < 6 * len(tables):
            anyone.append(players)
    what = (
        f"Large parties that repeat a partner in {HALL_ROUNDS} rounds, and that share a table again"
    )
    again = f"{len(anyone)}, up to {max(anyone, default=0)} players"
    row(what, f"{len(partners)}, and {again}", "", "", "No partner", not partners)


def halls():
    most = limits.NIGHT_ROUNDS
    slowest_row("The slowest night of 10 rounds for 33 to 120", charts_and_redraws(LARGE, 10), 1000)
    slowest_row("The slowest night of 20 rounds for 120", charts_and_redraws([120], 20), 100)
    slowest_row(f"The slowest night of {most} rounds", charts_and_redraws(SOME_LARGE, most), 1000)
    slowest_row("The slowest round of winners move up, for 119", moves_up(), 100)
    slowest_row("The slowest mixing of a season's night for 120", weeks_of_a_season(), 100)
    slowest_row("The slowest Settle up for 16", sixteen_balances(), 16)
    old_faces()


def rows():
    for what, job in JOBS.items():
        which, most, usual = slowest(job)
        measured = f"{most:.0f} ms ({which})"
        row(what, measured, f"{usual:.0f} ms", f"{most / usual:.0f}×", "200 ms", most <= 200)
    short_nights()
    halls()
