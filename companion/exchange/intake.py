"""The writer's part of an import of records, whether the command writes or asks the app to."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.base.errors import CompanionError, Refused, Unreadable
from companion.exchange.importing import Imported, Importer
from companion.store import Store
from companion.store.tables.games import UnreadableGame
from companion.store.tables.refereed import Refereed


class Taken(NamedTuple):
    """What became of one file. If it has no outcome it was left out, and the words say why."""

    outcome: Imported | None
    words: str = ""
    is_refused: bool = False

    @property
    def error(self) -> CompanionError:
        return (Refused if self.is_refused else Unreadable)(self.words)


class Folder(NamedTuple):
    """What a folder brought besides its games."""

    payments: int
    openings: int
    other_names: dict[str, str]


class Intake:
    def __init__(self, store: Store) -> None:
        self._store, self._importer = store, Importer(store)

    def take(self, files: Iterable[Refereed | str]) -> list[Taken]:
        with self._store.db.bulk_transaction():
            return [*map(self._take, files)]

    def _take(self, file: Refereed | str) -> Taken:
        """Any other `StoreError` may leave a file half written, so it ends the whole import."""
        try:
            return Taken(self._importer.take(file), self._importer.remark)
        except (Refused, Unreadable, UnreadableGame) as error:
            return Taken(None, error.reason, isinstance(error, Refused))

    def end_the_folder(self) -> Folder:
        done, self._importer = self._importer, Importer(self._store)
        done.finish()
        return Folder(done.new_payments, done.new_openings, done.names.differences)
