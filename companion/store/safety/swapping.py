"""Putting another database in the place of the live one, which is set aside and never deleted.

The news of a swap is kept in a file until it can be shown, because the app may have been closing.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.base.files import DRAFTS, draft_of, save_whole, sync_folder
from companion.store.db import journal, lineage
from companion.store.db.files import backups_folder, companions_of, connect_alone, copy, journal_of
from companion.store.db.folder import keep_private, make_private_folder

_NEWS = "untold"

# These are the reasons for which files are set aside. Each names its folders, as in `damaged-1`.
DAMAGED, BEFORE_RESTORE, OTHER_GAMES = "damaged", "before-restore", "other-games"
# The new database waits under this name, in the folder where the old one is to go. If it is there
# at start-up, a power cut came in between, and the change is finished then.
_READY = "replacement"


def keep_news(database: Path, words: str) -> None:
    with suppress(OSError):
        save_whole(database.with_name(_NEWS), words.encode())
        keep_private(database.with_name(_NEWS))


def take_news(database: Path) -> str:
    """Give the words once, or an empty string if there are none."""
    words = ""
    with suppress(OSError):
        words = database.with_name(_NEWS).read_text("utf-8", "replace")
        database.with_name(_NEWS).unlink()
    return words


def next_aside(path: Path, reason: str) -> Path:
    return path.with_name(f"{reason}-{max(set_aside(path.parent, reason), default=0) + 1}")


def new_aside(path: Path, reason: str) -> Path:
    make_private_folder(aside := next_aside(path, reason))
    return aside


def set_aside(folder: Path, reason: str) -> dict[int, Path]:
    """The folders that were set aside for this reason, by their numbers. A later one is higher."""
    ends = {path.name.removeprefix(f"{reason}-"): path for path in folder.glob(f"{reason}-*")}
    return {int(end): path for end, path in ends.items() if end.isdecimal()}


def replace_database(path: Path, new: sqlite3.Connection, reason: str) -> Path:
    """Return the folder in which the old files are kept, such as `damaged-1`."""
    with _filling(path, reason) as aside:
        _write(new, aside / _READY)
        _swap(path, aside)
    return aside


def set_history_aside(path: Path, old: sqlite3.Connection | None, *, with_log: bool) -> None:
    """Leave the database where it is, and keep what it took the place of as a restore would."""
    with _filling(path, BEFORE_RESTORE) as aside:
        if old:
            _write(old, aside / path.name)
        for file in filter(Path.exists, companions_of(path) if with_log else ()):
            file.rename(aside / f"stray-{file.name}")
        # Until the journal has gone, a start that follows a power cut does all this again.
        for file in filter(Path.exists, (journal_of(path), backups_folder(path))):
            file.rename(aside / file.name)
        sync_folder(path.parent)


@contextmanager
def _filling(path: Path, reason: str) -> Iterator[Path]:
    """Give a new folder to set files aside in. If the block fails, they are put back."""
    before = {file.name for file in path.parent.iterdir()}
    aside = new_aside(path, reason)
    try:
        yield aside
    except (OSError, sqlite3.Error):
        # The disk may be full, and Windows refuses to move a file that another program has open.
        for file in [file for file in aside.iterdir() if file.name != _READY]:
            home = path.with_name(file.name.removeprefix("stray-"))
            if home.name in before and not home.exists():
                file.rename(home)
            else:
                file.unlink()
        # This goes last. If the old files cannot be put back, the next start finishes the change.
        (aside / _READY).unlink(missing_ok=True)
        aside.rmdir()
        take_news(path)
        raise


def _write(db: sqlite3.Connection, target: Path) -> None:
    with draft_of(target) as draft:
        copy(db, draft)
        keep_private(draft)
    sync_folder(target.parent)


def is_half_replaced(path: Path) -> bool:
    return any((aside / _READY).exists() for aside in _asides(path))


def finish_replacing(path: Path) -> None:
    """Finish a change that was cut off, or clear it away if it had not yet moved anything."""
    for aside in _asides(path):
        if (aside / _READY).exists():
            _swap(path, aside)
        with suppress(OSError):
            for draft in aside.glob(DRAFTS):
                draft.unlink()
            aside.rmdir()  # This succeeds only if it is empty.
    with suppress(OSError):
        for draft in path.parent.glob(DRAFTS):
            draft.unlink()


def _asides(path: Path) -> list[Path]:
    return [f for why in (DAMAGED, BEFORE_RESTORE) for f in set_aside(path.parent, why).values()]


def _swap(path: Path, aside: Path) -> None:
    old = [path, *companions_of(path)]
    with closing(connect_alone(aside / _READY)) as new:
        last, mark = journal.last(path), lineage.mark_of(new)
    if aside.name.startswith(BEFORE_RESTORE):
        old += [journal_of(path), backups_folder(path)]
    elif last and last.mark != mark:
        old.append(journal_of(path))  # It leads to games that the mend could not reach.
    for file in filter(Path.exists, old):
        file.rename(aside / file.name)
    (aside / _READY).rename(path)
    # The change is made, so nothing that fails from here on may be taken for a failure of it.
    with suppress(OSError):
        sync_folder(path.parent)
        aside.rmdir()  # This succeeds only if there was nothing to set aside.
