"""The games of one imported spreadsheet, which go in together and can be taken back together.

The work is done a step at a time, so that a screen can show how far it has got. A batch is marked
as whole only with its last step, and one that is found unmarked is taken out again.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.base.errors import InUse, Refused, StoreError
from companion.store.db.database import Database
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.store.tables.refereed import Refereed
from companion.store.tables.settings import SettingsStore

GAMES_A_STEP = 100
_BATCHES_KEPT = 10


class Batch(NamedTuple):
    name: str
    first: int  # Its games have the numbers from this one on. No number is ever used twice.
    games: int  # This counts those numbers. A game that was played meanwhile may have had one.
    new_players: list[int]
    is_whole: bool = False


class Batches:
    def __init__(
        self, db: Database, players: Players, games: Games, settings: SettingsStore
    ) -> None:
        self._db, self._players, self._games, self._settings = db, players, games, settings
        self.importer: object = None  # This is whoever has an import under way.

    def claim(self, importer: object) -> None:
        if self.importer not in (None, importer):
            raise InUse("Another import is under way. Try again when it has finished")
        self.importer = importer

    def release(self, importer: object) -> None:
        if self.importer is importer:
            self.importer = None
            with suppress(StoreError):  # The next import, or the next start, tries again.
                self.drop_the_unfinished()

    @property
    def _kept(self) -> list[Batch]:
        return [Batch(*batch) for batch in self._settings.now.batches]

    @property
    def last(self) -> Batch | None:
        return kept[-1] if (kept := self._kept) else None

    def adding(
        self, name: str, games: Sequence[Refereed], step: int = GAMES_A_STEP
    ) -> Iterator[int]:
        """Store the games, and give the number that are in after each step."""
        self.drop_the_unfinished()
        players = self._players
        names = dict.fromkeys(name for game in games for name in game.setup.seating.names)
        with self._settings.transaction():
            new = [players.ensure(name) for name in names if not players.find(name)]
            batch = Batch(name, self._games.highest_number() + 1, 0, new)
            self._keep([*self._kept[1 - _BATCHES_KEPT :], batch])
        for start in range(0, len(games), step):
            done = min(start + step, len(games))
            with self._settings.transaction(), self._db.bulk_transaction():
                for game in games[start:done]:
                    self._games.add_imported(game)
                numbers = self._games.highest_number() + 1 - batch.first
                self._mark(batch._replace(games=numbers, is_whole=done == len(games)))
            yield done

    def has(self, number: int) -> bool:
        """Whether this game is just as one of the last imports left it."""
        is_in_one = any(0 <= number - batch.first < batch.games for batch in self._kept)
        return is_in_one and self._games.is_imported(number)

    def ids_from(self, is_the_file: Callable[[str], bool]) -> set[str]:
        """The games that the last imports of one file brought."""
        sql = "SELECT id FROM games WHERE number >= ?1 AND number < ?1 + ?2 AND number IN imports"
        theirs = (self._db.rows(sql, b.first, b.games) for b in self._kept if is_the_file(b.name))
        return {id for rows in theirs for (id,) in rows}

    def numbers_of(self, batch: Batch) -> list[int]:
        """A game that has been changed here since is no longer the batch's to take back."""
        sql = "SELECT game FROM imports WHERE game >= ? AND game < ?"
        return [number for (number,) in self._db.rows(sql, batch.first, batch.first + batch.games)]

    def taking_back(self, step: int = GAMES_A_STEP) -> Iterator[int]:
        """Delete the last batch's games, and give the number that have gone after each step."""
        if not (batch := self.last):
            raise Refused("There is no import of a spreadsheet to take back")
        self._mark(batch._replace(is_whole=False))
        numbers = self.numbers_of(batch)
        for start in range(0, len(numbers), step):
            some = numbers[start : start + step]
            with self._db.bulk_transaction():
                self._games.delete(*some)
            yield start + len(some)
        with self._settings.transaction():
            self._players.delete_the_unused(batch.new_players)
            self._keep(self._kept[:-1])

    def drop_the_unfinished(self) -> None:
        if (batch := self.last) and not batch.is_whole:
            for _ in self.taking_back():
                pass

    def _mark(self, batch: Batch) -> None:
        self._keep([*self._kept[:-1], batch])

    def _keep(self, batches: Sequence[Batch]) -> None:
        self._settings.change(batches=[[*batch] for batch in batches])
