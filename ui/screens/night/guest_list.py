"""Who is here, while a night is being set up: each way to change that, and the way back."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import folded
from companion.engine.setup import is_placeholder, placeholder
from companion.evening.nights.night import CardNight
from companion.evening.nights.teams import Names, in_groups
from companion.store.tables.players import Players
from companion.table.host import Host

MOST = limits.NIGHT_PLAYERS[-1]
FULL = f"A card night is for at most {MOST} players"


class _Before(NamedTuple):
    here: Names
    teams: tuple[Names, ...]
    new_players: list[int]


class GuestList:
    def __init__(
        self,
        night: CardNight,
        changed: Callable[[CardNight], None],
        host: Host,
        players: Players,
        transaction: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.night, self._changed, self._host = night, changed, host
        self._players, self._transaction = players, transaction
        self._known = set(players.most_recent_first())
        self._before: _Before | None = None

    @property
    def known(self) -> set[str]:
        """The names that can be ticked. Numbers are not among them."""
        return self._known.union(self.named)

    @property
    def named(self) -> Names:
        return tuple(name for name in self.night.here if not is_placeholder(name))

    @property
    def numbered(self) -> int:
        return len(self.night.here) - len(self.named)

    def catch_up(self) -> None:
        """The host's phone may have accepted someone, whom Undo must not then put out."""
        if kept := self._host.setting_up:
            if kept.night.here != self.night.here:
                self._before = None
            self.night = kept.night

    def tick(self, name: str) -> None:
        self.catch_up()
        name = next((known for known in self.known if folded(known) == folded(name)), name)
        if name in self.night.here:
            raise Refused(f"{name} is already here. For another, add an initial")
        self._have((*self.night.here, name))
        self._before = None

    def untick(self, name: str) -> None:
        self._have([other for other in self.night.here if other != name])
        self._before = None

    def clear(self) -> None:
        self._have(())

    def add(self, sides: Sequence[Names], *, instead: bool = False) -> None:
        """Partners in a list part from anyone whom they had before."""
        self.catch_up()
        if instead:
            self._have([*chain(*sides)], sides, old_teams=False)
        else:
            self._have((*self.night.here, *chain(*sides)), sides)

    def as_at(self, earlier: CardNight) -> list[str]:
        """Tick those who came to that night, and give any of them who could not be ticked.

        Whoever has sent their name tonight, and been accepted, stays.
        """
        self.catch_up()
        teams = [team[: earlier.team_size] for team in earlier.teams]
        sat = (name for round in earlier.rounds[: earlier.round] for name in round.everyone)
        # A team's stand-in was only for that night.
        stood_in = {*chain(*earlier.teams)} - {*chain(*teams)}
        came = dict.fromkeys(n for n in chain(*earlier.regulars, sat) if n not in stood_in)
        teams = [team for team in teams if all(name in came for name in team)]
        retired = {player.name for player in self._players.all() if player.retired}
        able = (name for name in (*chain(*teams), *came) if name not in retired)
        here = [*dict.fromkeys((*self._host.door.accepted, *able))][:MOST]
        self._have(here, teams, old_teams=False)
        return [name for name in came if name not in here]

    def number(self, sides: int) -> None:
        """There are this many players without a name, or this many whole teams of them."""
        self.catch_up()
        size = self.night.team_size
        numbers = [*map(placeholder, range(sides * size))]
        self._have((*self.named, *numbers), in_groups(numbers, size))

    @property
    def can_undo(self) -> bool:
        return self._before is not None

    def undo(self) -> None:
        """A list that is taken back leaves none of its new names behind."""
        if before := self._before:
            with self._transaction():
                self._players.delete_the_unused(before.new_players)
            self._known, self._before = set(self._players.most_recent_first()), None
            self._change(before.here, before.teams)

    def _have(
        self, names: Sequence[str], sides: Iterable[Names] = (), *, old_teams: bool = True
    ) -> None:
        here, was = tuple(dict.fromkeys(names)), self.night
        if len(here) > MOST:
            raise Refused(FULL)
        # A name is typed once, whatever becomes of this night.
        new = [name for name in here if name not in was.here and not self._players.find(name)]
        with self._transaction():
            new_players = [*map(self._players.ensure, new)]
        self._known.update(name for name in (*was.here, *here) if not is_placeholder(name))
        fresh = [side for side in sides if side[1:]]
        partnered = {*chain(*fresh)}
        # Those who were partners by their order stay so, when someone before them is unticked.
        old = (*was.teams, *(side for side in was.sides_here if len(side) == was.team_size > 1))
        kept = (team for team in old if old_teams and partnered.isdisjoint(team))
        teams = (team for team in dict.fromkeys((*kept, *fresh)) if {*team} <= {*here})
        self._change(here, tuple(teams))
        self._before = _Before(was.here, was.teams, new_players)

    def _change(self, here: Names, teams: tuple[Names, ...]) -> None:
        self.night = replace(self.night, here=here, teams=teams)
        self._changed(self.night)
