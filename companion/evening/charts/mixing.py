"""Mixing a short night at tables of four, so that people share a table with as many as they can.

The search is seeded, and bounded in steps. A set of players is an integer, with a bit for each.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from companion.evening.charts.rounds import Round, Seats, named, seated
from companion.evening.charts.whole import times_x

_MOST_STEPS, _STEPS_A_SEAT = 8_000, 100
_SETBACKS = 0.015  # This share of steps may lose a meeting, so that a dead end can be left.
_MOST_OPPOSED = 2  # Two players oppose one another this often in a whole night.


def mixed(rounds: Sequence[Round], played: Sequence[Round]) -> list[Round]:
    """The rounds with their seats changed, if that mixes better. The same people sit out.

    No change seats the same partners or the same four again, or makes two oppose a third time.
    """
    names = rounds[0].everyone
    everyone = dict.fromkeys((*names, *(name for each in played for name in each.everyone)))
    numbers = {name: number for number, name in enumerate(everyone)}
    chart = [[numbers[name] for name in _in_pairs(*each)] for each in rounds]
    past = [[numbers[name] for name in _in_pairs([t])] for each in played for t in each.tables]
    starts = [chart] if played else [chart, _from_a_grid(chart)]
    room = min((_Room(start, past, len(everyone)) for start in starts), key=_Room.faults)
    return [named(seats, names, 4) for seats in room.best(Random(0))]


def _in_pairs(tables: Iterable[Sequence[str]], out: Sequence[str] = ()) -> list[str]:
    return [*(name for table in tables for name in (*table[::2], *table[1::2])), *out]


def _from_a_grid(chart: Sequence[Seats]) -> list[Seats]:
    """The chart's first rounds, with four rows of players that each move along at their own pace.

    With 4, 5, 7 or 8 full tables, nobody meets anybody twice in as many rounds, which a search
    seldom finds. In one more round, people meet those of their own row.
    """
    tables = len(chart[0]) // 4
    grid = []
    for step, seats in enumerate(chart[: tables + 1]):
        if step == tables:
            places = list(range(4 * tables))
        else:
            places = [
                row * tables + _moved(table, row, step, tables)
                for table in range(tables)
                for row in range(4)
            ]
        # Those who have no place in the grid take the places of those who sit out.
        out = seats[4 * tables :]
        spare = (player for player in range(4 * tables, len(seats)) if player not in out)
        grid.append([next(spare) if player in out else player for player in places] + out)
    return [*grid, *(seats[:] for seats in chart[len(grid) :])]


def _moved(table: int, row: int, step: int, tables: int) -> int:
    """`table + row * step`, in the finite field of that many tables if they are a power of two."""
    if tables.bit_count() > 1:
        return (table + row * step) % tables
    across = times_x(step, tables)
    return table ^ (0, step, across, across ^ step)[row]


class _Room:
    """The rounds to come, and who meets whom in those and at the tables that have been played."""

    def __init__(self, chart: list[Seats], past: Sequence[Seats], everyone: int) -> None:
        """`everyone` counts those who have gone home too. They have the highest numbers."""
        players = len(chart[0])
        self._chart, self._playing = chart, seated(players, 4)
        self._groups: Counter[int] = Counter()  # These are the partnerships and the fours.
        self._opposed = [[0] * everyone for _ in range(everyone)]
        self._meetings = [[0] * everyone for _ in range(everyone)]
        # For each player, these are the others whom they never meet, and meet just once.
        self._never = [(1 << everyone) - 1 - (1 << player) for player in range(everyone)]
        self._once = [0] * everyone
        firsts = range(0, self._playing, 4)
        for table in past:
            self._add(table)
        for seats in chart:
            for first in firsts:
                four = seats[first : first + 4]
                seats[first : first + 4] = table = self._partnered(four) or four
                self._add(table)
        self._tables = [[_set_of(seats[at : at + 4]) for at in firsts] for seats in chart]

    def faults(self) -> tuple[int, int]:
        """How many groups are seated again, and then how many people never meet."""
        return self._groups.total() - len(self._groups), sum(map(int.bit_count, self._never))

    def best(self, chance: Random) -> list[Seats]:
        best, least = [seats[:] for seats in self._chart], self.faults()
        for _ in range(min(_MOST_STEPS, _STEPS_A_SEAT * self._playing * len(self._chart))):
            if least == (0, 0) or not (place := self._wasted_seat(chance)):
                break
            if self._move(*place, chance) and (faults := self.faults()) < least:
                best, least = [seats[:] for seats in self._chart], faults
        return best

    def _wasted_seat(self, chance: Random) -> tuple[int, int] | None:
        """A round, and a seat in it whose player meets someone whom they also meet in another."""
        places = len(self._chart) * self._playing
        start = chance.randrange(places)
        for place in range(start, start + places):
            round, seat = divmod(place % places, self._playing)
            met_only_here = self._tables[round][seat // 4] & self._once[self._chart[round][seat]]
            if met_only_here.bit_count() < 3:
                return round, seat
        return None

    def _move(self, round: int, seat: int, chance: Random) -> bool:
        """Try the change of table for this player by which most people meet, if any will do."""
        seats, tables = self._chart[round], self._tables[round]
        never, once, seen = self._never, self._once, self._groups
        player, own = seats[seat], tables[seat // 4] ^ 1 << seats[seat]
        lost = (once[player] & own).bit_count()
        least = lost - 1 if chance.random() < _SETBACKS else lost
        moves = []
        for place in range(self._playing):
            other = seats[place]
            rest = tables[place // 4] ^ 1 << other
            won = (never[player] & rest | never[other] & own).bit_count()
            if won < least or place // 4 == seat // 4:
                continue
            gain = won - (once[other] & rest).bit_count()
            if gain >= least and own | 1 << other not in seen and rest | 1 << player not in seen:
                moves.append((gain, chance.random(), place))
        return bool(moves) and self._swap(round, seat, max(moves)[-1])

    def _swap(self, round: int, one: int, other: int) -> bool:
        """Let the players in two seats change tables, if both tables can then be partnered."""
        seats = self._chart[round]
        ends = [[seats[at], seats[at ^ 1], seats[at ^ 2], seats[at ^ 3]] for at in (one, other)]
        for table in ends:
            self._pair(table, -1)
        (first, *here), (second, *there) = ends
        new = [*filter(None, map(self._partnered, ([second, *here], [first, *there])))]
        if len(new) < len(ends):
            for table in ends:
                self._pair(table, 1)
            return False
        for goes, comes, neighbours in ((first, second, here), (second, first, there)):
            for neighbour in neighbours:
                self._meet(goes, neighbour, -1)
                self._meet(comes, neighbour, 1)
        for seat, four in zip((one, other), new, strict=True):
            self._pair(four, 1)
            seats[seat & ~3 : (seat | 3) + 1] = four
            self._tables[round][seat // 4] = _set_of(four)
        return True

    def _partnered(self, four: Seats) -> Seats | None:
        """These four in pairs that are new, and whose opponents have not been so too often."""
        a, b, c, d = four
        groups, opposed = self._groups, self._opposed
        for w, x, y, z in ((a, b, c, d), (a, c, b, d), (a, d, b, c)):
            if 1 << w | 1 << x in groups or 1 << y | 1 << z in groups:
                continue
            if max(opposed[w][y], opposed[w][z], opposed[x][y], opposed[x][z]) < _MOST_OPPOSED:
                return [w, x, y, z]
        return None

    def _add(self, table: Seats) -> None:
        self._pair(table, 1)
        for one, other in combinations(table, 2):
            self._meet(one, other, 1)

    def _pair(self, table: Seats, times: int) -> None:
        a, b, c, d = table
        one_side, other_side = 1 << a | 1 << b, 1 << c | 1 << d
        for group in (one_side, other_side, one_side | other_side):
            self._groups[group] = left = self._groups.get(group, 0) + times
            if not left:
                self._groups.pop(group)
        for one, other in ((a, c), (a, d), (b, c), (b, d)):
            self._opposed[one][other] += times
            self._opposed[other][one] += times

    def _meet(self, one: int, other: int, times: int) -> None:
        before = self._meetings[one][other]
        self._meetings[one][other] = self._meetings[other][one] = after = before + times
        for sets, meetings in ((self._never, 0), (self._once, 1)):
            if meetings in (before, after):
                sets[one] ^= 1 << other
                sets[other] ^= 1 << one


def _set_of(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)
