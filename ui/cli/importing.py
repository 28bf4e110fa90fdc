"""`companion import`."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from companion.base.errors import CompanionError, Refused, StoreError, Unreadable
from companion.base.wording import listed, plural, printable
from companion.exchange import side_files
from companion.exchange.export_folder import has_nothing_to_import
from companion.exchange.importing import Imported, likeness, referee
from companion.exchange.intake import Intake, Taken
from companion.exchange.spreadsheets.files import is_a_spreadsheet
from companion.exchange.spreadsheets.found import FIGURES, Answers
from companion.inbox.imports import AT_A_TIME, ImportLine
from companion.store import Store
from companion.store.tables.refereed import Refereed
from ui.app.garbage import put_off_collection
from ui.cli import spreadsheets
from ui.cli.common import ExitStatus, remark
from ui.cli.records import Note, read_text
from ui.cli.stored import store_or_inbox

T = TypeVar("T")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

FEWEST_SHARED = 500  # Starting the helpers takes as long as this many records do.
_AT_A_TIME = 50
_MOST_HELPERS = 3  # More would only get ahead of the one process that writes.

_ENDINGS = (".json", ".txt")

FILES_A_WRITE = 500  # Each write waits for the disk, and seals the totals.
_UNZIP = "This is a zip file: unzip it, and import the folder"


@contextmanager
def on_all_cores(
    work: Callable[[Sequence[T]], list[R]], items: Sequence[T]
) -> Iterator[Iterator[R]]:
    """Do the work a few items at a time, and give its results in the order of the items."""
    batches = [items[at : at + _AT_A_TIME] for at in range(0, len(items), _AT_A_TIME)]
    helpers = min(os.cpu_count() or 1, _MOST_HELPERS)
    if helpers == 1 or len(items) < FEWEST_SHARED:
        yield chain.from_iterable(map(work, batches))
        return
    # A forked process would share this one's open database.
    pool = ProcessPoolExecutor(helpers, multiprocessing.get_context("spawn"), _start_helper)
    try:
        yield chain.from_iterable(pool.map(work, batches))
    except BrokenProcessPool as error:
        raise OSError("A process that was reading the files was stopped") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_helper() -> None:
    put_off_collection()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The command itself answers Ctrl-C.
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A command that is killed cannot tell its helpers, which would wait for work for ever."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)


def files_by_folder(given: Sequence[str], status: ExitStatus) -> list[list[str]]:
    """The files of each folder, in the order in which they must go in."""
    folders: dict[Path, list[str]] = {}
    has_records = len(given) > 1 and not all(is_a_spreadsheet(Path(name)) for name in given)
    for name in given:
        if os.path.isdir(name):  # noqa: PTH112, since Path's can raise an error.
            files = _sheets_alone_in(Path(name)) or [*_inside(Path(name), status)]
            if not files:
                status.complain(Unreadable("No record or spreadsheet is in this folder"), name)
        else:
            # A shell's `*` names an export's spreadsheet along with its records.
            files = [] if has_records and has_nothing_to_import(Path(name)) else [name]
        for file in files:
            folders.setdefault(Path(file).parent, []).append(file)
    return [sorted(files, key=_turn_of) for files in folders.values()]


def _sheets_alone_in(folder: Path) -> list[str]:
    """A folder's spreadsheets, if it has no records. Beside records, they are an export's."""
    with suppress(OSError):
        shown = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
        sheets = [path for path in shown if is_a_spreadsheet(path)]
        others = (path for path in shown if path not in sheets)
        if not any(path.is_dir() or path.suffix.lower() in _ENDINGS for path in others):
            return [*map(str, sheets)]
    return []


def _inside(folder: Path, status: ExitStatus) -> Iterator[str]:
    waiting = [str(folder)]
    for here in waiting:
        try:
            with os.scandir(here) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
            reasons = [*map(_why_not, entries)]
        except OSError as error:
            status.complain(Unreadable(f"The folder cannot be read: {error.strerror}"), here)
            continue
        for entry, reason in zip(entries, reasons, strict=True):
            if not reason and entry.is_dir():
                waiting.append(entry.path)
            elif not reason:
                yield entry.path
            elif not has_nothing_to_import(Path(entry.path)):
                remark(f"Passed over: {reason}. To import it, name it", entry.path)


def _why_not(entry: os.DirEntry[str]) -> str | None:
    if entry.name.startswith("."):
        return "it is hidden"
    if entry.is_dir():
        return "it is a link to another folder" if entry.is_symlink() else None
    is_a_record = entry.is_file() and entry.name.lower().endswith(_ENDINGS)
    return None if is_a_record else "it is not a .txt or .json file"


def _turn_of(file: str) -> int:
    """The list of players says who is who. Games join a plan, and the rest need their games."""
    name = Path(file).name.lower()
    if not name.endswith(".json"):
        return 2
    turns = {side_files.PLAYERS: 0, side_files.PAYMENTS: 3, side_files.SEASONS: 3}
    return turns.get(name.partition("-")[0], 1)


class _File(NamedTuple):
    """A file as it was read. That may be in another process, so nothing is printed meanwhile."""

    name: str
    found: Refereed | str | CompanionError
    notes: list[Note]
    text: str = ""  # The app is sent this, and goes through it with the rules for itself.


def _read(names: Sequence[str]) -> list[_File]:
    # Going to the disk between two games would slow the rules by a tenth.
    files = [*map(_as_text, names)]
    return [*map(_refereed, files)]


def _as_text(name: str) -> _File:
    try:
        return _File(name, *read_text(name))
    except CompanionError as error:
        return _failed(name, error, [])


def _refereed(file: _File) -> _File:
    name, text, notes, _ = file
    try:
        return _File(name, referee(text), notes, text) if isinstance(text, str) else file
    except CompanionError as error:
        return _failed(name, error, notes)


def _failed(name: str, error: CompanionError, notes: list[Note]) -> _File:
    if Path(name).suffix.lower() == ".zip" and Path(name).is_file():
        return _File(name, Unreadable(_UNZIP), [])
    # Only the plain errors can be handed from one process to another.
    kind = Refused if isinstance(error, Refused) else Unreadable
    return _File(name, kind(error.reason, error.line), notes)


class _Import:
    def __init__(self, intake: Intake | ImportLine, status: ExitStatus) -> None:
        self.payments = self.openings = 0
        self._intake, self._status, self._outcomes = intake, status, Counter[Imported | None]()
        self._first_files: dict[str, str] = {}

    def take_folder(self, files: Iterator[_File], count: int) -> None:
        step = FILES_A_WRITE if isinstance(self._intake, Intake) else AT_A_TIME
        for start in range(0, count, step):
            batch = [*islice(files, min(step, count - start))]
            taken = iter(self._store(batch))
            self._outcomes.update([self._account_for(file, taken) for file in batch])
        payments, openings, other_names = self._intake.end_the_folder()
        self.payments += payments
        self.openings += openings
        for there, here in other_names.items():
            click.echo(f"{there} in these files is {here} here", err=True)

    def _store(self, files: Sequence[_File]) -> list[Taken]:
        read = [(f.found, f.text) for f in files if not isinstance(f.found, CompanionError)]
        if isinstance(self._intake, Intake):
            return self._intake.take(found for found, _ in read)
        return self._intake.take([text for _, text in read])

    def _account_for(self, file: _File, taken: Iterator[Taken]) -> Imported | None:
        for note in file.notes:
            remark(note.words, file.name, note.line)
        if isinstance(file.found, CompanionError):
            self._status.complain(file.found, file.name)
            return None
        outcome, words, _ = result = next(taken)
        if outcome is None:
            self._status.complain(result.error, file.name)
            return None
        if words:
            remark(words, file.name)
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
        others = (
            (outcomes[Imported.PLAN], "card night"),
            (self.payments, "payment"),
            (self.openings, "opening balance"),
        )
        added = [plural(outcomes[Imported.ADDED], "game"), *(plural(*o) for o in others if o[0])]
        said = [f"Imported {listed(added)}"]
        if known := outcomes[Imported.KNOWN] + outcomes[Imported.RENAMED]:
            said.append(f"{known} already stored")
        if outcomes[None]:
            said.append(f"{outcomes[None]} left out")
        return "; ".join(said)


def _names(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, ...] | None:
    return None if text is None else tuple(text.split(","))


def _choice(flags: str, help: str) -> Callable[[F], F]:
    return click.option(flags, default=None, help=help)


@click.command("import")
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option("--game", metavar="G", help="The game, wherever a spreadsheet names none.")
@_choice("--day-first/--month-first", "How to read a date such as 03/11/2026.")
@_choice("--blank-dates-repeat/--blank-dates-unknown", "What a row with no date means.")
@_choice("--commas-in-names/--commas-between-names", 'Whether "Smith, Ann" is one player.')
@click.option("--players", metavar="A,B", callback=_names, help="Which columns are players'.")
@click.option("--figures", type=click.Choice([*FIGURES]), help="What is in those columns.")
@_choice("--lowest-wins/--highest-wins", "Who wins at a game that is unknown here.")
@_choice("--other-games/--no-other-games", "Add games that are unknown here, as score sheets.")
@click.option("--skip-bad-rows", is_flag=True, help="Add the rest, if some rows cannot be read.")
@click.option("--dry-run", is_flag=True, help="Say what a spreadsheet holds, and add nothing.")
@click.option("--undo", is_flag=True, help="Take back the last import of a spreadsheet.")
def import_(
    files: tuple[str, ...],
    skip_bad_rows: bool,
    dry_run: bool,
    undo: bool,
    **answers: Any,  # noqa: ANN401
) -> None:
    """Add records, folders of them, or an old tally to the stored games. None is added twice.

    A tally is a .csv, .xlsx or .ods spreadsheet, or the .json export of BG Stats.
    """
    if undo == bool(files) or (undo and dry_run):
        raise click.UsageError("Give --undo alone." if undo else "Missing argument 'FILE...'.")
    if undo:
        spreadsheets.take_back()
        return
    folders = files_by_folder(files, status := ExitStatus())
    sheets = [file for file in chain(*folders) if is_a_spreadsheet(Path(file))]
    records = [[file for file in folder if file not in sheets] for folder in folders]
    if dry_run and any(records):
        raise click.UsageError("--dry-run is for spreadsheets. To try a record, use replay.")
    if any(records) or not sheets:
        _import_records([*filter(None, records)], status)
    if sheets:
        how = spreadsheets.How(Answers(**answers), skip_bad_rows, dry_run)
        spreadsheets.import_sheets(sheets, how, status)
    status.exit()


def _import_records(folders: list[list[str]], status: ExitStatus) -> None:
    put_off_collection()  # Each game makes thousands of objects, and frees them by itself.
    with store_or_inbox() as way_in, on_all_cores(_read, [*chain(*folders)]) as read:
        importing = _Import(Intake(way_in) if isinstance(way_in, Store) else way_in, status)
        try:
            for inside in folders:
                importing.take_folder(read, len(inside))
        except (KeyboardInterrupt, StoreError):
            click.echo(f"{importing.words} so far. Import again for the rest", err=True)
            raise
    click.echo(importing.words)
