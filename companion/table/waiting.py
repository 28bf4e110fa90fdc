"""What phones leave for the host to decide: names before the start, and second results."""

from collections.abc import Collection, Sequence

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import clean_name, folded, visible
from companion.engine.setup import is_placeholder
from companion.evening.nights.progress import Progress, Sitting
from companion.store import Store

MOST_WAITING = limits.NIGHT_PLAYERS[-1]
MOST_QUERIES = 3  # This is for each table in each round.


class Door:
    """The names that people have sent for the next night. Nobody plays until the host accepts."""

    def __init__(self, store: Store) -> None:
        self._settings, self._players = store.settings, store.players

    @property
    def waiting(self) -> list[str]:
        return [name for name, is_in in self._settings.now.at_the_door.items() if not is_in]

    @property
    def accepted(self) -> list[str]:
        return [name for name, is_in in self._settings.now.at_the_door.items() if is_in]

    def name_for(self, typed: str) -> str:
        """The name as it is stored, if it is a regular's."""
        name = clean_name(visible(typed))
        if len(name) > limits.TYPED_NAME_CHARACTERS:
            raise Refused(f"A name has at most {limits.TYPED_NAME_CHARACTERS} letters")
        if is_placeholder(name) or not any(map(str.isalnum, name)):
            raise Refused("Type a name that the others will know")
        known = (*(player.name for player in self._players.all()), *self._settings.now.at_the_door)
        return next((old for old in known if folded(old) == folded(name)), name)

    def ask(self, typed: str, here: Collection[str] = ()) -> str:
        name, names = self.name_for(typed), self._settings.now.at_the_door
        if name in names or name in here:
            raise Refused(f"{name} is on the list already. If that is not you, add an initial")
        if len(self.waiting) >= MOST_WAITING:
            raise Refused("Too many names are waiting. Give yours to the host")
        self._settings.change(at_the_door=names | {name: False})
        return name

    def follow(self, here: Collection[str]) -> None:
        """Whoever the host has ticked is in, and whoever has been unticked is off the list."""
        names = self._settings.now.at_the_door
        kept = {name: name in here for name, was_in in names.items() if name in here or not was_in}
        self._settings.change(at_the_door=kept)

    def turn_away(self, *names: str) -> None:
        others = (each for each in self._settings.now.at_the_door.items() if each[0] not in names)
        self._settings.change(at_the_door=dict(others))

    def clear(self) -> None:
        self._settings.change(at_the_door={})


class Queries:
    """The results that came for a table which had a score already. They replace nothing."""

    def __init__(self, store: Store) -> None:
        self._settings = store.settings

    def of(self, sitting: Sitting) -> list[tuple[int, ...]]:
        sent = self._settings.now.queries.get(_place(sitting), ())
        return [scores for scores in map(tuple, sent) if scores != sitting.result]

    def queried(self, progress: Progress) -> list[Sitting]:
        if not self._settings.now.queries:
            return []
        rounds = range(1, progress.night.round + 1)
        return [each for round in rounds for each in progress.sittings(round) if self.of(each)]

    def add(self, sitting: Sitting, scores: Sequence[int]) -> None:
        if tuple(scores) in (sent := self.of(sitting)):
            return
        if len(sent) >= MOST_QUERIES:
            raise Refused("The host has several results for this table already. Go and say which")
        theirs = {_place(sitting): [*map(list, (*sent, scores))]}
        self._settings.change(queries=self._settings.now.queries | theirs)

    def drop(self, sitting: Sitting, decided: Collection[tuple[int, ...]] | None = None) -> None:
        """Any that came after the host was asked stay. With no `decided`, all go."""
        queries = {**self._settings.now.queries}
        sent = queries.pop(_place(sitting), [])
        if left := [each for each in sent if decided is not None and tuple(each) not in decided]:
            queries[_place(sitting)] = left
        self._settings.change(queries=queries)

    def clear(self, night: str) -> None:
        """A night that was deleted may have had this name."""
        every = self._settings.now.queries.items()
        others = {place: sent for place, sent in every if place.split(" ", 2)[2] != folded(night)}
        self._settings.change(queries=others)


def _place(sitting: Sitting) -> str:
    return f"{sitting.round} {sitting.table} {folded(sitting.setup.info.event or '')}"
