"""`companion import`."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import click

from companion.base.errors import CompanionError, Refused, StoreError, Unreadable
from companion.base.wording import listed, plural
from companion.store import Store
from companion.store.games import UnreadableGame
from companion.store.importing import Imported, Importer, likeness, referee
from companion.store.refereed import Refereed
from ui.app.collector import put_off_collection
from ui.cli.common import ExitStatus, printable, remark
from ui.cli.cores import on_all_cores
from ui.cli.folders import files_by_folder
from ui.cli.records import Note, read_text, record_files
from ui.cli.stored import store_to_write

_FILES_A_WRITE = 200  # Each write waits for the disk.
_UNZIP = "This is a zip file: unzip it, and import the folder"


class _File(NamedTuple):
    """A file as it was read. That may be in another process, so nothing is printed meanwhile."""

    name: str
    found: Refereed | str | CompanionError
    notes: list[Note]


def _read(name: str) -> _File:
    notes = list[Note]()
    try:
        text, notes = read_text(name)
        return _File(name, referee(text), notes)
    except CompanionError as error:
        if Path(name).suffix.lower() == ".zip" and Path(name).is_file():
            return _File(name, Unreadable(_UNZIP), [])
        # Only the plain errors can be handed from one process to another.
        kind = Refused if isinstance(error, Refused) else Unreadable
        return _File(name, kind(error.reason, error.line), notes)


class _Import:
    def __init__(self, store: Store, status: ExitStatus) -> None:
        self.payments = 0
        self._store, self._status, self._outcomes = store, status, Counter[Imported | None]()
        self._first_files: dict[str, str] = {}

    def take_folder(self, files: Iterator[_File], count: int) -> None:
        importer = Importer(self._store)
        for start in range(0, count, _FILES_A_WRITE):
            with self._store.db.transaction():
                batch = islice(files, min(_FILES_A_WRITE, count - start))
                outcomes = [self._take(importer, file) for file in batch]
            self._outcomes.update(outcomes)
        importer.finish()
        self.payments += importer.new_payments
        for there, here in importer.names.differences.items():
            click.echo(f"{there} in these files is {here} here", err=True)

    def _take(self, importer: Importer, file: _File) -> Imported | None:
        """Any other `StoreError` may leave a file half written, so it ends the whole import."""
        for note in file.notes:
            remark(note.words, file.name, note.line)
        try:
            if isinstance(file.found, CompanionError):
                raise file.found
            outcome = importer.take(file.found)
        except (Refused, Unreadable, UnreadableGame) as error:
            self._status.complain(error, file.name)
            return None
        if importer.remark:
            remark(importer.remark, file.name)
        if isinstance(file.found, Refereed) and (alike := likeness(file.found)):
            first = self._first_files.setdefault(alike, file.name)
            is_a_twin = first != file.name and not Path(first).samefile(file.name)
            # A title that was passed over may be all that told it from a game of another import.
            if outcome is Imported.KNOWN and (is_a_twin or any(note.line for note in file.notes)):
                other = printable(first) if is_a_twin else "a stored game"
                same = f"Reads the same as {other}, so they were taken for one game"
                remark(f"{same}. If this is another, give it an id of its own", file.name)
        return outcome

    @property
    def words(self) -> str:
        outcomes = self._outcomes
        others = ((outcomes[Imported.PLAN], "card night"), (self.payments, "payment"))
        added = [plural(outcomes[Imported.ADDED], "game"), *(plural(*o) for o in others if o[0])]
        said = [f"Imported {listed(added)}"]
        if known := outcomes[Imported.KNOWN] + outcomes[Imported.RENAMED]:
            said.append(f"{known} already stored")
        if outcomes[None]:
            said.append(f"{outcomes[None]} left out")
        return "; ".join(said)


@click.command("import")
@record_files
def import_(files: tuple[str, ...]) -> None:
    """Add records, or whole folders of them, to the stored games. None is added twice."""
    put_off_collection()  # Each game makes thousands of objects, and frees them by itself.
    folders = files_by_folder(files, status := ExitStatus())
    with store_to_write() as store, on_all_cores(_read, [*chain(*folders)]) as read:
        importing = _Import(store, status)
        try:
            for inside in folders:
                importing.take_folder(read, len(inside))
        except (KeyboardInterrupt, StoreError):
            click.echo(f"{importing.words} so far. Import again for the rest", err=True)
            raise
    click.echo(importing.words)
    status.exit()
