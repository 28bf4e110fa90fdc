"""Fair rounds to follow any that have been played, by a seeded search that is bounded in steps.

Rounds are drawn one at a time, so that the night can stop after any of them. When a round repeats
a pair, the rounds before it are reshuffled to make room. Only if that fails is a repeat allowed.
"""

from collections.abc import Sequence
from random import Random

from companion.evening.charts.meetings import Meetings
from companion.evening.charts.parting import Walk
from companion.evening.charts.rounds import Round, Seats
from companion.evening.charts.sitting_out import Rota

# Attempts are begun until they have taken about this many steps. That gives a large party one, and
# many to a small party, which has the fewest good charts.
_STEPS = 4_000
_PASSES = 2  # Each round is gone over this often as it is drawn, and again at the end.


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
