"""`companion import`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import click

from companion.base.errors import CompanionError, Refused, Unreadable
from companion.base.wording import listed, plural
from companion.store import Store, export_folder, exported
from companion.store.games import UnreadableGame
from companion.store.importing import Imported, Importer, referee
from companion.store.refereed import Refereed
from ui.app.collector import put_off_collection
from ui.cli.common import ExitStatus, printable
from ui.cli.cores import on_all_cores
from ui.cli.records import read_text, record_files
from ui.cli.stored import store_to_write

_FILES_A_WRITE = 200  # Each write waits for the disk.
_UNZIP = "This is a zip file: unzip it, and import the folder"


def _with_folders_opened(files: Iterable[str]) -> Iterator[str]:
    for file in files:
        inside = (path for kind in ("txt", "json") for path in Path(file).glob(f"[!.]*.{kind}"))
        # A plan goes in first, so that its games find it. An empty folder is left to be refused.
        yield from [str(path) for path in sorted(inside, key=lambda p: (p.suffix, p))] or [file]


def _turn_of(file: str) -> int:
    """The list of players says who is who, and payments are set against the games."""
    path = Path(file)
    kind = path.name.partition("-")[0] if path.suffix == ".json" else ""
    return {exported.PLAYERS: -1, exported.PAYMENTS: 1}.get(kind, 0)


def _refereed(file: str) -> Refereed | str | CompanionError:
    try:
        return referee(read_text(file))
    except CompanionError as error:
        is_zip = Path(file).suffix.lower() == ".zip" and Path(file).is_file()
        # Only the plain errors can be handed from one process to another.
        kind = Refused if isinstance(error, Refused) else Unreadable
        return Unreadable(_UNZIP) if is_zip else kind(error.reason, error.line)


class _Import:
    def __init__(self, store: Store) -> None:
        self.status, self.payments = ExitStatus(), 0
        self._store, self._outcomes = store, Counter[Imported | None]()

    def take_folder(
        self, files: list[str], read: Iterator[Refereed | str | CompanionError]
    ) -> None:
        importer = Importer(self._store)
        for start in range(0, len(files), _FILES_A_WRITE):
            with self._store.db.transaction():
                for file in files[start : start + _FILES_A_WRITE]:
                    self._outcomes[self._take(importer, file, next(read))] += 1
        importer.finish()
        self.payments += importer.new_payments
        for there, here in importer.names.differences.items():
            click.echo(f"{there} in these files is {here} here", err=True)

    def _take(
        self, importer: Importer, file: str, found: Refereed | str | CompanionError
    ) -> Imported | None:
        """Any other `StoreError` may leave a file half written, so it ends the whole import."""
        try:
            if isinstance(found, CompanionError):
                raise found
            outcome = importer.take(found)
        except (Refused, Unreadable, UnreadableGame) as error:
            self.status.complain(error, file)
            return None
        if outcome is Imported.RENAMED:
            click.echo(f"{printable(file)}: Already stored, under other names", err=True)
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
    """Add records, or the folder of an export, to the stored games. None is added twice."""
    put_off_collection()  # Each game makes thousands of objects, and frees them by itself.
    folders: dict[Path, list[str]] = {}
    for file in _with_folders_opened(files):
        if files == (file,) or not export_folder.has_nothing_to_import(Path(file)):
            folders.setdefault(Path(file).parent, []).append(file)
    turns = [sorted(inside, key=_turn_of) for inside in folders.values()]
    with store_to_write() as store, on_all_cores(_refereed, [*chain(*turns)]) as read:
        importing = _Import(store)
        for inside in turns:
            importing.take_folder(inside, read)
    click.echo(importing.words)
    importing.status.exit()
