"""Importing from the screen: finding a file, and reading an old tally or a list of names."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from companion.base.errors import CompanionError
from companion.exchange.name_lists.rows import NameList, list_in_file
from companion.exchange.spreadsheets.files import Opened, open_file
from companion.exchange.spreadsheets.found import Answers
from companion.exchange.spreadsheets.reading import Reading, read
from companion.store import Store
from companion.store.tables.batches import Batch
from companion.table.table import Table
from ui.services.backups import BackupService, folders_in
from ui.services.tasks import Tasks


class Listing(NamedTuple):
    files: list[Path]
    folders: list[Path]


class ImportService:
    """On a stick, each path is from the top of the stick. Anywhere else it is the whole path."""

    def __init__(self, store: Store, table: Table, tasks: Tasks, places: BackupService) -> None:
        self.places = places
        self._store, self._table, self._tasks = store, table, tasks

    def list_folder(
        self, folder: Path, is_wanted: Callable[[Path], bool], done: Callable[[Listing], object]
    ) -> None:
        def work(top: Path) -> Listing:
            folders = folders_in(top / folder)
            others = set((top / folder).iterdir()).difference(folders)
            shown = (path for path in others if not path.name.startswith((".", "~$")))
            files = sorted(filter(is_wanted, shown), key=lambda path: path.name.casefold())
            return Listing(
                [folder / path.name for path in files],
                [folder / path.name if path.name else path for path in folders],
            )

        self.places.read("Looking for files…", "The folder cannot be opened", work, done)

    def open(self, file: Path, done: Callable[[Opened], object]) -> None:
        failure = "That file cannot be imported"
        self.places.read("Opening the file…", failure, lambda top: open_file(top / file), done)

    def open_names(self, file: Path, done: Callable[[NameList], object]) -> None:
        failure = "No names were read"
        self.places.read("Opening the file…", failure, lambda top: list_in_file(top / file), done)

    def understand(
        self,
        opened: Opened,
        answers: Answers,
        done: Callable[[Reading], object],
        failed: Callable[[CompanionError], object],
    ) -> None:
        data = self._store.folder
        assert data

        def work() -> Reading:
            with Store.to_read(data) as store:
                return read(opened, answers, store)

        self._tasks.start(work, done, failed)

    @property
    def last(self) -> Batch | None:
        return self._store.batches.last

    @property
    def games_to_take_back(self) -> int:
        return len(self._store.batches.numbers_of(batch)) if (batch := self.last) else 0

    def adding(self, name: str, reading: Reading) -> Iterator[int]:
        self._store.batches.claim(self)
        yield from self._store.batches.adding(name, reading.new)
        self._store.batches.release(self)
        self._store.back_up_soon()

    def taking_back(self) -> Iterator[int]:
        table, batches = self._table, self._store.batches
        batches.claim(self)
        if table.has_game and batches.last and table.number in batches.numbers_of(batches.last):
            table.close()
        yield from batches.taking_back()
        batches.release(self)
        self._store.back_up_soon()

    def drop_the_unfinished(self) -> None:
        self._store.batches.release(self)
