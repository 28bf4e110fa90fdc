"""Checks of the data folder and the database in it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.base.errors import StoreError
from companion.base.wording import plural
from companion.store import Store, backups
from companion.store.database import FILE_NAME, SUSPECT, VERSION, connect_to_read, is_whole
from companion.store.settings import Settings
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
        written = [nearest, *folder.glob(f"{FILE_NAME}*"), *folder.glob("writer.lock")]
        closed = [path for path in (*written, *folder.glob("backups")) if not machine.may_use(path)]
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
    path = folder / FILE_NAME
    try:
        copies = backups.copies(path)
        kept = plural(len(copies), "backup")
        if not path.exists() or not path.stat().st_size:
            if copies:
                return failed(f"Missing, with {kept}", "Start the app to restore one"), Settings()
            return absent("No games yet"), Settings()
        # This check comes first, because opening a damaged store would leave a marker file beside
        # it, and the doctor must change nothing.
        if not is_whole(path):
            cure = f"Run `touch {folder / SUSPECT}` (with sudo on a Pi), then start the app again"
            return failed(f"Damaged, with {kept}", f"{cure} to recover the games"), Settings()
        with Store.to_read(folder) as store:
            games = plural(len(store.games.numbers()), "game")
            return ok(f"{games}, {kept}"), store.settings.now
    except (StoreError, OSError) as error:
        cure = "Upgrade Table Companion" if _is_newer(path) else f"Check that {path} can be read"
        return failed(str(error), cure), Settings()


def app_is_running(folder: Path) -> bool:
    """Whether another process has the games open for writing, which makes its lock file busy."""
    address = f"{(folder / 'writer.lock').absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=0)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _is_newer(path: Path) -> bool:
    try:
        with closing(connect_to_read(path)) as db:
            return bool(db.execute("PRAGMA user_version").fetchone()[0] > VERSION)
    except (sqlite3.Error, OSError):
        return False
