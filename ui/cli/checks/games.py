"""Checks of the data folder and the database in it."""

import shutil
from pathlib import Path

from companion.base.errors import StoreError
from companion.base.wording import plural
from companion.store import Store
from companion.store.db.files import FILE_NAME, backups_folder, size_of
from companion.store.db.folder import LOCK_NAME
from companion.store.db.formats import NewerFormat
from companion.store.safety import backups, opening, recovery
from companion.store.safety.checks import is_whole
from companion.store.safety.swapping import is_half_replaced
from companion.store.tables.settings import Settings
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import user

MEGABYTE = 1_000_000
LEAST_FREE = 20 * MEGABYTE


def check_folder(machine: Machine, folder: Path) -> Finding:
    own_it = f"Run `sudo chown -R {user()}: {folder}`"
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            return failed(f"{nearest} is not a folder", "Move it, or set COMPANION_DATA")
        names = f"{FILE_NAME}*", LOCK_NAME, "journal", "backups"
        written = [nearest, *(path for name in names for path in folder.glob(name))]
        closed = [path for path in written if not machine.may_use(path)]
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        return failed(f"{folder}: {error.strerror}", own_it)
    if closed:
        cure = own_it if nearest == folder else "Set COMPANION_DATA to a folder of your own"
        return failed(f"{user()} cannot write to {closed[0]}", cure)
    room = f"{free // MEGABYTE:,} MB free"
    if free < LEAST_FREE:
        return failed(f"{folder} has only {room}", "Make room: try `sudo apt clean`")
    return ok(f"{folder}, {room}")


def check_database(folder: Path) -> tuple[Finding, Settings]:
    """Check the database. Also return its settings, or the defaults if it cannot be read."""
    path, mend = folder / FILE_NAME, "Start the app again, or run `companion stats --rebuild`"
    try:
        if is_half_replaced(path):
            return failed("A restore or a mend was cut short", f"{mend}, to finish it"), Settings()
        kept = plural(len(backups.copies(path)), "backup")
        # This comes first, because opening a damaged store would leave a marker file beside it, and
        # the doctor must change nothing.
        if fault := _fault_in(path):
            return failed(f"{fault}, with {kept}", f"{mend}, to mend it"), Settings()
        if not size_of(path):
            return absent("No games yet"), Settings()
        with Store.to_read(folder) as store:
            return ok(f"{plural(store.games.count(), 'game')}, {kept}"), store.settings.now
    except NewerFormat as error:
        return failed(error.reason, "Upgrade Table Companion"), Settings()
    except (StoreError, OSError) as error:
        return failed(str(error), f"Check that {path} can be read"), Settings()


def _fault_in(path: Path) -> str:
    """A whole database of other games is no fault."""
    if not opening.needs_mending(path, thorough=True):
        return ""
    if not size_of(path):
        return "Missing"
    found = recovery.mend(path, to_write=True)
    found.db.close()
    return "Damaged" if found.fault else ""


def check_backup(folder: Path) -> Finding:
    """Check the newest backup, since it is the one that a mend would need."""
    again = "Finish a game, or run `companion stats --rebuild`, to make a new one"
    try:
        if (place := backups_folder(folder / FILE_NAME)).is_file():
            return failed("A file stands in the way of backups", f"Move {place} away")
        if not (copies := backups.copies(folder / FILE_NAME)):
            return absent("None yet")
        made = f"{backups.made(copies[0]):%Y-%m-%d %H:%M}"
        return ok(made) if is_whole(copies[0]) else failed(f"That of {made} is damaged", again)
    except NewerFormat:
        return absent("Made by a newer Table Companion")
    except (StoreError, OSError) as error:
        return failed(str(error), again)
