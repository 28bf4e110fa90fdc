"""Whole nights for a party that stays the same, built by arithmetic and a short search.

There is no chance in these searches, so each party always takes the same steps.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations
from math import comb, gcd

from companion.evening.charts.rounds import Seats, seated
from companion.evening.charts.starters import Circle, Square, mirrored, pairings, seatings

# For each size of field, this has the bits of a polynomial that has no factors.
_IRREDUCIBLE = {2: 0b11, 4: 0b111, 8: 0b1011, 16: 0b10011, 32: 0b100101}


def is_perfect(players: int, at_table: int) -> bool:
    """Whether a whole night has everyone meet everyone equally often."""
    return players % at_table <= 1


def whole_chart(players: int, at_table: int) -> list[Seats]:
    """The rounds of a whole night. Seven at a table of four get none: no circle is fair to them."""
    if at_table == 2:
        return _round_robin(players)
    if players.bit_count() == 1:
        return _new_faces_first(_binary(players))
    if is_perfect(players, at_table):
        return _new_faces_first(_cyclic(players))
    return next(filter(_is_fair, _with_sit_outs(players)), [])


def _round_robin(players: int) -> list[Seats]:
    circle = Circle(players if players % 2 else players - 1)
    first = [*chain(*mirrored(circle)), 0, circle.size][:players]
    return [circle.moved(first, step) for step in range(circle.size)]


def _binary(players: int) -> list[Seats]:
    """A perfect chart for a power of two, from the finite field of that size.

    In round d, player p partners p + d, and opposes p + xd and p + (x + 1)d. As d takes every value
    but 0, so does each of those multiples of it. Adding in this field is `^`.
    """
    chart = []
    for step in range(1, players):
        across = times_x(step, players)
        tables = ([p, p ^ step, p ^ across, p ^ across ^ step] for p in range(players))
        chart.append([p for table in tables if table[0] == min(table) for p in table])
    return chart


def times_x(number: int, size: int) -> int:
    """Multiply by x in the finite field of this size, whose numbers are polynomials in x."""
    return 2 * number if 2 * number < size else 2 * number ^ _IRREDUCIBLE[size]


def _cyclic(players: int) -> list[Seats]:
    """A perfect chart. Player 0 begins by sitting out, or with the player outside the circle."""
    circle = Square() if players == 9 else Circle(players if players % 2 else players - 1)
    outside, out = ([], [0]) if players % 2 else ([(0, circle.size)], [])
    others = pairings(circle, frozenset(range(1, circle.size)), range(1, circle.size // 2 + 1))
    # Mirrored pairs serve the largest parties, for which a search among the others is slow.
    tried = chain([mirrored(circle)], others)
    first = next(seatings(circle, (outside + pairs for pairs in tried)))
    return [circle.moved(first + out, step) for step in range(circle.size)]


def _new_faces_first(chart: list[Seats]) -> list[Seats]:
    """Order the rounds so that a night that stops early has seated few people together twice."""
    waiting = [(seats, set(_together(seats))) for seats in chart]
    ordered: list[Seats] = []
    met: set[frozenset[int]] = set()
    while waiting:
        seats, together = freshest = min(waiting, key=lambda each: len(each[1] & met))
        waiting.remove(freshest)
        ordered.append(seats)
        met |= together
    return ordered


def _together(seats: Seats) -> Iterator[frozenset[int]]:
    for first in range(0, seated(len(seats), 4), 4):
        yield from map(frozenset, combinations(seats[first : first + 4], 2))


def _with_sit_outs(players: int) -> Iterator[list[Seats]]:
    """Charts with two or three out in each round, in which people take turns to sit out."""
    circle, resting = Circle(players), players % 4
    # With 6, 14, 22 or 30 players the distances add up to an odd number, and then there is no way
    # to pair those who are left when an even and an odd player sit out.
    alike = players % 8 == 6
    out = [0, 2] if alike else list(range(resting))
    laps = gcd(players, resting)
    steps = [lap + turn * resting for lap in range(laps) for turn in range(players // laps)]
    # One distance is spare. It is one whose pairs can fill a further round, for a longer night.
    distances = range(1, players // 2 + 1)
    spares = [d for d in distances if gcd(d, players) == 1] if players % 2 else distances[-1:]
    for spare in reversed(spares):
        playing = frozenset(range(players)) - set(out)
        ways = pairings(circle, playing, [d for d in distances if d != spare])
        for seats in seatings(circle, ways):
            if alike:
                yield from _evens_and_odds(circle, seats + out)
            else:
                yield [circle.moved(seats + out, step) for step in steps]


def _evens_and_odds(circle: Circle, first: Seats) -> Iterator[list[Seats]]:
    """Charts from a round in which 0 and 2 sit out, so that two evens or two odds always do.

    Halfway through, one even and one odd player have yet to sit out. For them to do so together,
    two players change places in the two middle rounds.
    """
    half = circle.size // 2
    for odd in range(1, circle.size, 2):
        steps = [start + 4 * turn for turn in range(half) for start in (0, odd)]
        chart = [circle.moved(first, step) for step in steps]
        middle = slice(half - 1, half + 1)
        last_odd = circle.minus(odd, 2)
        changed = {0: last_odd, last_odd: 0}
        chart[middle] = [[changed.get(p, p) for p in seats] for seats in chart[middle]]
        yield chart


def _is_fair(chart: list[Seats]) -> bool:
    """Whether no partnership or table of four repeats, and everyone opposes everyone."""
    players = len(chart[0])
    playing = range(0, seated(players, 4), 2)
    partners = Counter(frozenset(seats[at : at + 2]) for seats in chart for at in playing)
    opposed = Counter(pair for seats in chart for pair in _together(seats)) - partners
    fours = Counter(frozenset(seats[at : at + 4]) for seats in chart for at in playing[::2])
    return max((partners + fours).values()) == 1 and len(opposed) == comb(players, 2)
