"""`companion import`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.base.wording import listed, plural
from companion.store import Store, export_folder, exported
from companion.store.importing import Imported, Importer
from ui.app.collector import put_off_collection
from ui.cli.common import ExitStatus, printable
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


class _Import:
    def __init__(self, store: Store) -> None:
        self.status, self.payments = ExitStatus(), 0
        self._store, self._outcomes = store, Counter[Imported | None]()

    def take_folder(self, files: list[str]) -> None:
        importer, files = Importer(self._store), sorted(files, key=_turn_of)
        for start in range(0, len(files), _FILES_A_WRITE):
            with self._store.db.transaction():
                for file in files[start : start + _FILES_A_WRITE]:
                    self._outcomes[self._take(importer, file)] += 1
        importer.finish()
        self.payments += importer.new_payments
        for there, here in importer.names.differences.items():
            click.echo(f"{there} in these files is {here} here", err=True)

    def _take(self, importer: Importer, file: str) -> Imported | None:
        try:
            outcome = importer.take(read_text(file))
        except StoreError:
            raise  # Part of the file may have been written, so its whole transaction must fail.
        except CompanionError as error:
            is_zip = Path(file).suffix.lower() == ".zip" and Path(file).is_file()
            self.status.complain(Unreadable(_UNZIP) if is_zip else error, file)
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
    with store_to_write() as store:
        importing = _Import(store)
        for inside in folders.values():
            importing.take_folder(inside)
    click.echo(importing.words)
    importing.status.exit()
