"""Fair rounds to follow any that have been played, by a seeded search that is bounded in steps.

Rounds are drawn one at a time, so that the night can stop after any of them. When a round repeats
a pair, the rounds before it are reshuffled to make room. Only if that fails is a repeat allowed.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from companion.evening.charts.claims import Claim, claims
from companion.evening.charts.rounds import Meetings, Round, Seats, seated

_STEPS_A_PLAYER = 100

# Attempts are begun until they have taken about this many steps. That gives a large party one, and
# many to a small party, which has the fewest good charts.
_STEPS = 4_000
_PASSES = 2  # Each round is gone over this often as it is drawn, and again at the end.


class Rota:
    """Counts sit-outs through the rounds that are being planned."""

    def __init__(self, names: Sequence[str], at_table: int, played: Iterable[Round]) -> None:
        self._playing = seated(len(names), at_table)
        self._first = claims(names, played)

    def claim(self, player: int, planned: Sequence[Seats]) -> Claim:
        """A player's claim on the round that follows those played and these."""
        if not planned:
            return self._first[player]
        out = [player in seats[self._playing :] for seats in planned]
        return Claim(False, out[-1], self._first[player].sat_out + sum(out))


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


def search(
    names: Sequence[str], at_table: int, rounds: int, played: Sequence[Round]
) -> list[Seats]:
    attempts: list[_Attempt] = []
    while sum(attempt.steps for attempt in attempts) < _STEPS:
        attempt = _Attempt(names, at_table, played, Random(len(attempts)))
        attempt.draw(rounds)
        attempts.append(attempt)
    return min(attempts, key=_Attempt.faults).chart


class _Attempt:
    def __init__(
        self, names: Sequence[str], at_table: int, played: Sequence[Round], chance: Random
    ) -> None:
        self.chart: list[Seats] = []
        self.steps = len(played) * len(names) // 8  # Other work is counted in steps of the walk.
        self._players, self._chance = range(len(names)), chance
        self._meetings = Meetings(names, at_table, played)
        self._rota = Rota(names, at_table, played)
        self._playing = self._meetings.playing
        # These are the rounds in which a repeat could not be avoided. From each of them on, any two
        # players may be paired once more.
        self._rises: list[int] = []

    @property
    def _most(self) -> int:
        return 1 + len(self._rises)

    def draw(self, rounds: int) -> None:
        for _ in range(rounds):
            self._add_round()
        for seats in self.chart * _PASSES:
            self._meetings.remove(seats)
            # Only new pairs are made, so that no repeat is brought forward.
            self._meetings.change_players(seats, 1, frozenset())
            self._meetings.change_sides(seats, self._chance)
            self._meetings.add(seats)

    def faults(self) -> tuple[object, ...]:
        """What to choose an attempt by: the latest repeats, and then the most even counts."""
        return [-number for number in self._rises], self._meetings.unevenness()

    def _add_round(self) -> None:
        claims = [self._rota.claim(player, self.chart) for player in self._players]
        shuffled = self._chance.sample(self._players, len(self._players))
        seats = sorted(shuffled, key=claims.__getitem__, reverse=True)
        # Those with the same claim as the last to get a seat may as fairly sit out as one another.
        may_rest = frozenset(p for p in seats if claims[p] == claims[seats[self._playing - 1]])
        seats[: self._playing] = self._chance.sample(seats[: self._playing], self._playing)
        for _ in range(_PASSES):
            self._meetings.change_players(seats, self._most + 1, may_rest)
            self._meetings.change_sides(seats, self._chance)
        self._meetings.add(seats)
        self.chart.append(seats)
        self.steps += (len(seats) + 4) ** 2 // 8
        while self._meetings.most_paired(seats) > self._most and not self._make_room():
            self._rises.append(len(self.chart) - 1)

    def _make_room(self) -> bool:
        """Part those who are paired too often, or else leave every round as it was."""
        since = max(self._rises, default=0)
        walk = Walk(self.chart, since, self._most, self._meetings, self._rota)
        arrived = walk.arrives(self._chance)
        self.steps += walk.steps
        if not arrived:
            return False
        for seats, changed in zip(self.chart, walk.chart, strict=True):
            if seats != changed:
                self._meetings.remove(seats)
                seats[:] = changed
                self._meetings.add(seats)
        return True
