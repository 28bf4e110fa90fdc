"""Finding the files that an import is to read. Whatever else a folder holds is named."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from companion.base.errors import Unreadable
from companion.store import exported
from companion.store.export_folder import has_nothing_to_import
from ui.cli.common import ExitStatus, remark

_ENDINGS = (".json", ".txt")


def files_by_folder(given: Sequence[str], status: ExitStatus) -> list[list[str]]:
    """The files of each folder, in the order in which they must go in."""
    folders: dict[Path, list[str]] = {}
    for name in given:
        if os.path.isdir(name):  # noqa: PTH112, since Path's can raise an error.
            files = [*_inside(Path(name), status)]
            if not files:
                status.complain(Unreadable("No .txt or .json file was found in this folder"), name)
        else:
            # A shell's `*` names an export's spreadsheet along with its records.
            files = [] if given[1:] and has_nothing_to_import(Path(name)) else [name]
        for file in files:
            folders.setdefault(Path(file).parent, []).append(file)
    return [sorted(files, key=_turn_of) for files in folders.values()]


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
    """The list of players says who is who. Games join a plan, and payments need their games."""
    name = Path(file).name.lower()
    if not name.endswith(".json"):
        return 2
    return {exported.PLAYERS: 0, exported.PAYMENTS: 3}.get(name.partition("-")[0], 1)
