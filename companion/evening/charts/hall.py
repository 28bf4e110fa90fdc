"""Charts for a hall or a drive, drawn one round at a time by a seeded search, bounded in steps.

Each round is filled with those who have met least, and then whoever has old company changes seats.
With so many to choose from, an earlier round seldom needs to be undone, which keeps this quick.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from companion.evening.charts.claims import Claim, claims
from companion.evening.charts.homes import in_order
from companion.evening.charts.rounds import HALL_ROUNDS, Round, Seats, table_sizes

Costs = list[list[int]]

_SAME_PARTNER = 100  # To have a partner again is as bad as this many old faces at the table.
_TRIES = 8_000  # This many changes of seat are weighed for one round.
_USUAL_TRIES = 40_000  # The rounds that most nights reach are given more.
_STEPS_A_PLAYER = 12
_SETTLING = 3  # Whoever has changed seats stays put for this many steps, so as not to go back.


def round_by_round(
    names: Sequence[str],
    at_table: int,
    rounds: int,
    played: Sequence[Round],
    homes: Mapping[str, int],
) -> list[Round]:
    hall = _Hall(names, at_table, homes)
    chart = [] if played else [in_order(names, at_table, homes)]
    so_far = [*played, *chart]
    for each in so_far:
        hall.count(each)
    turns = claims(names, [_resting(each, at_table) for each in so_far])
    for number in range(len(so_far), len(played) + rounds):
        tries = _USUAL_TRIES if number < HALL_ROUNDS else _TRIES
        chart.append(each := hall.next_round(turns, tries, Random(number)))
        hall.count(each)
        out = set(_resting(each, at_table).out)
        turns = [
            Claim(False, name in out, turn.sat_out + (name in out))
            for name, turn in zip(names, turns, strict=True)
        ]
    return chart


def _resting(each: Round, at_table: int) -> Round:
    """A place at one of a drive's smaller tables goes round just as a sit-out does."""
    smaller = (name for table in each.tables if len(table) < at_table for name in table)
    return Round(tuple(t for t in each.tables if len(t) == at_table), (*smaller, *each.out))


class _Hall:
    """The seats are numbered clockwise, table by table, and those who sit out come last."""

    def __init__(self, names: Sequence[str], at_table: int, homes: Mapping[str, int]) -> None:
        self._names = names
        self._numbers = {name: number for number, name in enumerate(names)}
        sizes = table_sizes(len(names), at_table)
        self._tables = [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
        self._at_full_tables = at_table * sizes.count(at_table)
        self._homes = {self._numbers[name]: self._tables[at][0] for name, at in homes.items()}
        # These say how bad it would be for each two to be opponents, or partners, once more.
        self._opposed: Costs = [[0] * len(names) for _ in names]
        self._partnered: Costs = [[0] * len(names) for _ in names]
        # For each seat, these are the others at its table, each with the costs that apply.
        self._company: list[list[tuple[int, Costs]]] = [[] for _ in names]
        for table in self._tables:
            for one, other in combinations(table, 2):
                are_partners = at_table == 4 and other - one == 2
                costs = self._partnered if are_partners else self._opposed
                self._company[one].append((other, costs))
                self._company[other].append((one, costs))

    def count(self, each: Round) -> None:
        for table in each.tables:
            here = [(at, self._numbers[n]) for at, n in enumerate(table) if n in self._numbers]
            for (at, one), (other_at, other) in combinations(here, 2):
                were_partners = len(table) == 4 and other_at - at == 2
                for a, b in ((one, other), (other, one)):
                    self._opposed[a][b] += 1
                    self._partnered[a][b] += _SAME_PARTNER if were_partners else 1

    def next_round(self, turns: Sequence[Claim], tries: int, chance: Random) -> Round:
        players = chance.sample(range(len(turns)), len(turns))
        players.sort(key=turns.__getitem__, reverse=True)
        pinned = self._pinned(players)
        waiting = [player for player in players if player not in pinned.values()]
        room = sum(seat not in pinned for seat in range(self._at_full_tables))
        playing, resting = waiting[:room], waiting[room:]
        # Those with the same claim as the last to get a seat may as fairly rest as one another.
        level = {p for p in waiting if playing and turns[p] == turns[playing[-1]]}
        chance.shuffle(playing)
        seats = self._filled(pinned, playing, resting)
        steps = min(tries // len(seats), _STEPS_A_PLAYER * len(seats))
        seats = self._mended(seats, level, steps, chance)
        who = [self._names[player] for player in seats]
        tables = tuple(tuple(who[table.start : table.stop]) for table in self._tables)
        return Round(tables, tuple(who[self._tables[-1].stop :]))

    def _pinned(self, by_claim: Seats) -> dict[int, int]:
        """Who is in each seat that is kept for someone. The seated sit out in their turn."""
        out = by_claim[self._tables[-1].stop :]
        return {seat: player for player, seat in self._homes.items() if player not in out}

    def _filled(self, pinned: Mapping[int, int], playing: Seats, resting: Seats) -> Seats:
        """Give each seat in turn to whoever has least met those who are at its table already."""
        seats: Seats = []
        for seat, company in enumerate(self._company):
            if seat in pinned:
                seats.append(pinned[seat])
                continue
            rows = [costs[seats[other]] for other, costs in company if other < seat]
            waiting = playing or resting
            fresh = (p for p in waiting if not any(row[p] for row in rows))
            if (player := next(fresh, None)) is None:
                player = min(waiting, key=_added(rows).__getitem__)
            waiting.remove(player)
            seats.append(player)
        return seats

    def _mended(self, seats: Seats, level: set[int], steps: int, chance: Random) -> Seats:
        """The best seating found by moving, at each step, someone with much old company."""
        movable = [seat for seat, player in enumerate(seats) if player not in self._homes]
        costs = [self._cost(seats, seat) for seat in range(len(seats))]
        best, least = seats[:], sum(costs)
        settling: list[int] = []
        for _ in range(steps):
            free = [seat for seat in movable if seats[seat] not in settling]
            worst = max((costs[seat] for seat in free), default=0)
            if not least:
                break
            if not worst:
                settling = []
                continue
            chance.shuffle(free)
            seat = next(seat for seat in free if 2 * costs[seat] >= worst)
            others = [other for other in free if self._may_swap(seats, seat, other, level)]
            if not others:
                continue
            other = self._best_swap(seats, seat, others, costs)
            settling = [seats[seat], *settling][:_SETTLING]
            seats[seat], seats[other] = seats[other], seats[seat]
            for changed in (
                seat,
                other,
                *(at for at, _ in self._company[seat] + self._company[other]),
            ):
                costs[changed] = self._cost(seats, changed)
            if sum(costs) < least:
                best, least = seats[:], sum(costs)
        return best

    def _may_swap(self, seats: Seats, seat: int, other: int, level: set[int]) -> bool:
        if (seat < self._at_full_tables) == (other < self._at_full_tables):
            return seat != other
        return seats[seat] in level and seats[other] in level

    def _best_swap(self, seats: Seats, seat: int, others: Seats, costs: Seats) -> int:
        player = seats[seat]
        here = _added([matrix[seats[at]] for at, matrix in self._company[seat]])
        best, least = seat, None
        for other in others:
            more = here[seats[other]] - costs[other]
            for at, matrix in self._company[other]:
                # Two at one table keep each other's company, which the costs above have dropped.
                more += (
                    2 * matrix[player][seats[other]] if at == seat else matrix[player][seats[at]]
                )
            if least is None or more < least:
                best, least = other, more
        return best

    def _cost(self, seats: Seats, seat: int) -> int:
        return sum(costs[seats[seat]][seats[other]] for other, costs in self._company[seat])


def _added(rows: Costs) -> list[int]:
    return list(map(sum, zip(*rows, strict=True)))
