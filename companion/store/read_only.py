"""Reading the games from another process while the app plays, and leaving no trace.

`Store.to_read` suits a command: it holds one view to the end, lets SQLite make its files beside the
database, and marks any damage for the app. A reader that runs all evening must do none of that. So
each look opens the file afresh and closes it again, and between looks nothing is held.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from companion.base.errors import StoreError
from companion.engine.game import Game
from companion.engine.log import LogStep
from companion.evening.summary import Summary
from companion.store import Store
from companion.store.db import journal, lineage, seals
from companion.store.db.database import Database
from companion.store.db.failures import explained
from companion.store.db.files import FILE_NAME, address_of, journal_of, log_of, size_of, state_of
from companion.store.db.formats import VERSION, migrate, version_of
from companion.store.db.memo import Known
from companion.store.tables.games import Games
from companion.store.tables.rows import BAD_DATA, read_step

T = TypeVar("T")

_DOING = "Cannot read the games"
_TRIES, _SECONDS_BETWEEN_TRIES = 3, 0.03


class ReadOnlyStore:
    def __init__(self, folder: Path) -> None:
        self._path = (folder / FILE_NAME).absolute()
        self._early_looks = 0
        self._known = Known()

    def version(self) -> object:
        """This is different after each write, and after the database has been replaced."""
        files = self._path, log_of(self._path), journal_of(self._path)
        return *map(state_of, files), self._early_looks

    def look(self, read: Callable[[Store], T]) -> T:
        """Read from the games as they stand at one moment. `read` may be called more than once."""
        return self._undisturbed(
            lambda connection: read(Store(_up_to_date(connection), self._known))
        )

    def copy(self) -> Store:
        """A temporary copy of the games, for reading that takes too long to do in one look."""
        return Store(self._undisturbed(_copied))

    def _undisturbed(self, read: Callable[[sqlite3.Connection], T]) -> T:
        """A look fails if it meets the app opening, closing or replacing the file, so try again."""
        for _ in range(_TRIES - 1):
            with suppress(StoreError):
                return self._once(read)
            time.sleep(_SECONDS_BETWEEN_TRIES)
        return self._once(read)

    def _once(self, read: Callable[[sqlite3.Connection], T]) -> T:
        before, last = state_of(self._path), journal.last(self._path)
        with explained(_DOING), self._opened() as connection:
            found = read(connection)
            # The files change a moment before their write can be read, so look again after it.
            if last and (mark := lineage.mark_of(connection)) and mark.hash == last.follows:
                self._early_looks += 1
        if state_of(self._path) != before:  # What was read may be a mixture of old and new.
            raise StoreError(f"{_DOING}: they keep changing")
        return found

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        if not size_of(self._path):
            address = ":memory:"
        elif size_of(log_of(self._path)):
            address = f"{address_of(self._path)}?mode=ro&readonly_shm=1"
        else:
            # The one file holds everything. Opened in any other way, SQLite would make a log.
            address = f"{address_of(self._path)}?immutable=1"
        with closing(
            sqlite3.connect(address, timeout=1, uri=True, isolation_level=None)
        ) as connection:
            seals.teach_checksum(connection)
            connection.execute("BEGIN")
            yield connection


def _up_to_date(connection: sqlite3.Connection) -> Database:
    # A `Database` that is given no path leaves no mark when it meets damage.
    return Database(connection) if version_of(connection) >= VERSION else _copied(connection)


def _copied(connection: sqlite3.Connection) -> Database:
    version_of(connection)  # This refuses a newer format before the work of copying it.
    copy = sqlite3.connect("", isolation_level=None)
    seals.teach_checksum(copy)
    connection.backup(copy)
    migrate(copy)
    return Database(copy)


class Follower:
    """Keeps up with a stored game. It replays only the steps that are new since it last looked."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._texts: list[str] = []

    def follow(self, games: Games, summary: Summary) -> tuple[Game, LogStep | None]:
        """The game as it stands, and the step that brought it there."""
        texts, known, game = games.step_texts(summary.number), len(self._texts), None
        if self._game and self._game.setup == summary.setup and texts[:known] == self._texts:
            with suppress(*BAD_DATA):  # Loading it whole says what is wrong with it.
                game = _after(self._game, texts[known:])
        self._game, self._texts = game or games.load(summary), texts
        return self._game, read_step(texts[-1], summary.setup) if texts else None


def _after(game: Game, texts: list[str]) -> Game:
    for text in texts:
        game = game.after(read_step(text, game.setup))
    return game
