"""The rounds of a chart, by name and by number, and how often each two players have met in them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

# The players of a round by number: in pairs, table by table, and then those who sit out. A pair are
# partners at a table of four, and opponents at a table of two. So the other of seat `s` is at
# `s ^ 1`, and the other side of a table of four is at `s ^ 2` and `s ^ 3`.
Seats = list[int]

LARGEST_WHOLE = 32  # A larger party has no time for everyone to meet everyone.
HALL_ROUNDS = 10  # It plays about this many rounds.


class Round(NamedTuple):
    """Each table is clockwise from its first dealer. At a table of four, partners sit opposite."""

    tables: tuple[tuple[str, ...], ...]
    out: tuple[str, ...]

    @property
    def everyone(self) -> tuple[str, ...]:
        return (*(name for table in self.tables for name in table), *self.out)

    @property
    def places(self) -> dict[str, int]:
        """Each one's table, counted from 1, or 0 for whoever sits out."""
        return {n: at for at, names in enumerate((self.out, *self.tables)) for n in names}

    def with_names(self, others: Mapping[str, str]) -> "Round":
        def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(others.get(name, name) for name in names)

        return Round(tuple(map(swapped, self.tables)), swapped(self.out))


def whole_night(players: int, at_table: int) -> int:
    """The rounds in which everyone partners or plays everyone, or else sits out equally often."""
    return players if players % at_table else players - 1


def seated(players: int, at_table: int) -> int:
    return players - players % at_table


def table_sizes(players: int, at_table: int) -> list[int]:
    """At tables of three nobody sits out, because one or two tables of two come last."""
    if at_table != 3:
        return [at_table] * (players // at_table)
    twos = -players % 3
    return [3] * ((players - 2 * twos) // 3) + [2] * twos


def named(seats: Seats, names: Sequence[str], at_table: int) -> Round:
    who, playing = [names[player] for player in seats], seated(len(seats), at_table)
    tables = (who[first : first + at_table] for first in range(0, playing, at_table))
    return Round(tuple((*table[::2], *table[1::2]) for table in tables), tuple(who[playing:]))


class Meetings:
    """Counts of who has been `paired` with whom, and who has `opposed` whom at a table of four."""

    def __init__(self, names: Sequence[str], at_table: int, played: Iterable[Round]) -> None:
        self.at_table, self.playing = at_table, seated(len(names), at_table)
        self.paired = [[0] * len(names) for _ in names]
        self.opposed = [[0] * len(names) for _ in names]
        numbers = {name: number for number, name in enumerate(names)}
        for table in (table for each in played for table in each.tables):
            here = [(place, numbers[name]) for place, name in enumerate(table) if name in numbers]
            for (place, one), (other_place, other) in combinations(here, 2):
                counts = self.paired if other_place - place == at_table // 2 else self.opposed
                counts[one][other] += 1
                counts[other][one] += 1

    def add(self, seats: Seats, times: int = 1) -> None:
        for seat in range(self.playing):
            self.paired[seats[seat]][seats[seat ^ 1]] += times
            if self.at_table == 4:
                opposed = self.opposed[seats[seat]]
                opposed[seats[seat ^ 2]] += times
                opposed[seats[seat ^ 3]] += times

    def remove(self, seats: Seats) -> None:
        self.add(seats, -1)

    def most_paired(self, seats: Seats) -> int:
        return max(self.paired[seats[seat]][seats[seat ^ 1]] for seat in range(self.playing))

    def unevenness(self) -> tuple[int, int]:
        """The sums of the squares of the counts, which are least when the counts are level."""
        paired, opposed = (
            sum(count * count for row in counts for count in row)
            for counts in (self.paired, self.opposed)
        )
        return paired, opposed

    def change_players(self, seats: Seats, most: int, may_rest: frozenset[int]) -> None:
        """In a round that is not yet counted, let each two players change seats if no worse.

        Nobody is paired more than `most` times by it. Those in `may_rest` may sit out in place
        of one another.
        """
        for seat in range(self.playing):
            with_mate = self.paired[seats[seat ^ 1]]
            for other in range((seat | 1) + 1, len(seats)):
                one, two = seats[seat], seats[other]
                if with_mate[two] >= most:
                    continue
                more = with_mate[two] - with_mate[one]
                if other < self.playing:
                    with_other_mate = self.paired[seats[other ^ 1]]
                    if with_other_mate[one] >= most:
                        continue
                    more += with_other_mate[one] - with_other_mate[two]
                elif one not in may_rest or two not in may_rest:
                    continue
                # Opponents decide only when the pairs are no better and no worse.
                if (more or self._more_opposed(seats, seat, other)) <= 0:
                    seats[seat], seats[other] = two, one

    def change_sides(self, seats: Seats, chance: Random) -> None:
        """In a round that is not yet counted, let each two sides change tables if no worse."""
        if self.at_table == 2:
            return
        sides = list(zip(seats[: self.playing : 2], seats[1 : self.playing : 2], strict=True))
        rows = [(self.opposed[one], self.opposed[two]) for one, two in sides]
        met = [[a[c] + a[d] + b[c] + b[d] for c, d in sides] for a, b in rows]
        order = list(range(len(sides)))
        for place, other in combinations(chance.sample(order, len(order)), 2):
            a, b, c, d = order[place], order[place ^ 1], order[other], order[other ^ 1]
            if b != c and met[c][b] + met[a][d] <= met[a][b] + met[c][d]:
                order[place], order[other] = c, a
        seats[: self.playing] = [player for side in order for player in sides[side]]

    def _more_opposed(self, seats: Seats, seat: int, other: int) -> int:
        """How much more often the round's opponents would have met, if these two changed seats."""
        if self.at_table == 2:
            return 0
        one, two = self.opposed[seats[seat]], self.opposed[seats[other]]
        more = 0
        for across in (seat ^ 2, seat ^ 3):
            if across != other:
                more += two[seats[across]] - one[seats[across]]
        for across in (other ^ 2, other ^ 3) if other < self.playing else ():
            if across != seat:
                more += one[seats[across]] - two[seats[across]]
        return more
