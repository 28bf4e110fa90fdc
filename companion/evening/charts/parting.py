"""Making room for a new round, when it pairs two people who have been paired often enough."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from companion.evening.charts.meetings import Meetings
from companion.evening.charts.rounds import Seats
from companion.evening.charts.sitting_out import Rota

_STEPS_A_PLAYER = 100


class Walk:
    """A random walk over a copy of the rounds, towards nobody being paired more than `most` times.

    At each step, one of such a pair takes a partner who is still free, in any round in which the
    two meet. That leaves two others together, who may in turn need parting. The rounds before
    `since` stay as they are.
    """

    def __init__(
        self, chart: Sequence[Seats], since: int, most: int, meetings: Meetings, rota: Rota
    ) -> None:
        self.chart = [seats[:] for seats in chart]
        self.steps = 0
        self._most, self._rota, self._playing = most, rota, meetings.playing
        self._paired = [row[:] for row in meetings.paired]
        self._meet_in: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for number, seats in enumerate(chart[since:], since):
            for seat in range(self._playing):
                self._meet_in[seats[seat], seats[seat ^ 1]].append(number)
        self._to_part = dict.fromkeys(self._meet_in)  # This is a set that keeps its order.
        self._changed = set(self._to_part)  # Only these pairs can have ceased to need parting.

    def arrives(self, chance: Random) -> bool:
        most_steps = _STEPS_A_PLAYER * len(self._paired)
        while self.steps < most_steps:
            self._forget_the_parted()
            if not self._to_part:
                return True
            # To change who sits out before the last round upsets more pairs, so it is tried later.
            self._step(chance, len(self.chart) - 1 if self.steps < most_steps // 3 else 0)
            self.steps += 1
        return False

    def _forget_the_parted(self) -> None:
        for one, two in self._changed:
            if self._paired[one][two] <= self._most or not self._meet_in[one, two]:
                self._to_part.pop((one, two), None)
        self._changed.clear()

    def _step(self, chance: Random, rests_from: int) -> None:
        stays, goes = chance.choice(list(self._to_part))[:: chance.choice((1, -1))]
        number = chance.choice(self._meet_in[stays, goes])
        playing, out = self.chart[number][: self._playing], self.chart[number][self._playing :]
        playing.remove(stays)
        playing.remove(goes)
        paired, most = self._paired[stays], self._most
        free = [other for other in playing if paired[other] < most]
        other = chance.choice(
            free + out if free and number >= rests_from else free or playing + out
        )
        if other not in out:
            self._change_seats(number, goes, other)
        elif number >= rests_from:
            self._change_rests(number, goes, other)

    def _change_rests(self, first: int, one: int, other: int) -> None:
        """Two with the same claim on a round may each take the other's sit-outs from then on."""
        before = self.chart[:first]
        if self._rota.claim(one, before) == self._rota.claim(other, before):
            for number, seats in enumerate(self.chart[first:], first):
                if (one in seats[self._playing :]) != (other in seats[self._playing :]):
                    self._change_seats(number, one, other)

    def _change_seats(self, number: int, one: int, other: int) -> None:
        seats = self.chart[number]
        here, there = seats.index(one), seats.index(other)
        playing = [seat for seat in (here, there) if seat < self._playing]
        for seat in playing:
            self._count(number, seats[seat], seats[seat ^ 1], -1)
        seats[here], seats[there] = other, one
        for seat in playing:
            self._count(number, seats[seat], seats[seat ^ 1], 1)
            self._to_part[seats[seat], seats[seat ^ 1]] = None

    def _count(self, number: int, one: int, other: int, times: int) -> None:
        self._paired[one][other] += times
        self._paired[other][one] += times
        for pair in ((one, other), (other, one)):
            self._changed.add(pair)
            if times > 0:
                self._meet_in[pair].append(number)
            else:
                self._meet_in[pair].remove(number)
