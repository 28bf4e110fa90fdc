"""Fixed partners. A chart moves each team as one, and so knows it by a single name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from companion.base.wording import listed
from companion.engine.setup import is_placeholder
from companion.evening.charts import Round

Names = tuple[str, ...]


def in_groups(names: Sequence[str], size: int) -> tuple[Names, ...]:
    """The last group may be short."""
    return tuple(tuple(names[first : first + size]) for first in range(0, len(names), size))


def teamed_up(names: Sequence[str], size: int, teams: Iterable[Names]) -> tuple[Names, ...]:
    """Those teams whose players are all here stay together, and the rest join up in order."""
    free, kept = dict.fromkeys(names), []
    for team in teams:
        if len(team) == size and all(name in free for name in team):
            kept.append(team)
            for name in team:
                del free[name]
    return (*kept, *in_groups([*free], size))


def partnered(teams: Sequence[Names], player: str, partner: str) -> tuple[Names, ...]:
    """The partner joins this player, and changes places with whoever joined them longest ago."""
    theirs = next(team for team in teams if player in team)
    if not theirs[1:]:
        return partnered(teams, partner, player)  # The odd one out has nobody to send back.
    goes, *stay = (name for name in theirs if name != player)
    joined = (player, *stay, partner)
    return tuple(
        joined if team == theirs else tuple(goes if name == partner else name for name in team)
        for team in teams
    )


@dataclass(frozen=True)
class Teams:
    """Each has the `size` players who entered, and after them any who have stood in."""

    size: int
    each: tuple[Names, ...]

    @cached_property
    def _places(self) -> dict[str, set[int]]:
        places: dict[str, set[int]] = {}
        for place, team in enumerate(self.each):
            for name in team:
                places.setdefault(name, set()).add(place)
        return places

    def place_of(self, side: Names) -> int | None:
        """Someone whose partner has left can stand in elsewhere, so one name is not enough."""
        return min(set.intersection(*(self._places.get(n, set()) for n in side)), default=None)

    def entered_as(self, side: Names) -> Names:
        place = self.place_of(side)
        return side if place is None else self.each[place][: self.size]

    def called(self, side: Names) -> str:
        """It is the same whichever of them deals."""
        if (place := self.place_of(side)) is None:
            return listed(side, "&")
        if all(map(is_placeholder, side)):
            return f"Team {place + 1}"
        return listed(sorted(side, key=self.each[place].index), "&")

    def sides_at(self, table: Names) -> list[Names]:
        sides = len(table) // self.size
        return [table[side::sides] for side in range(sides)]

    def key(self, side: Names) -> str:
        return str(self.place_of(side))

    def as_one(self, round: Round) -> Round:
        tables = tuple(tuple(map(self.key, self.sides_at(table))) for table in round.tables)
        return Round(tables, tuple(map(self.key, in_groups(round.out, self.size))))

    def as_players(self, round: Round, here: Names, number: int) -> Round:
        """Partners take turns to be the one who deals first for their team."""
        sides = {self.key(side): side for side in in_groups(here, self.size)}

        def seats(table: Names) -> Names:
            players = (*chain(*zip(*map(sides.__getitem__, table), strict=True)),)
            first = (number // len(table)) % self.size * len(table)
            return players[first:] + players[:first]

        return Round((*map(seats, round.tables),), (*chain(*map(sides.__getitem__, round.out)),))
