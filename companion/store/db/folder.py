"""The data folder: kept from the computer's other users, and to one writer."""

import os
import stat
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from companion.base.errors import InUse, StoreError
from companion.store.db.failures import explained

LOCK_NAME = "writer.lock"
# The appliance sets this to `group`, because its board runs as another user.
READERS_VARIABLE = "COMPANION_READERS"

# The folder may be one that holds other things too, and those are left alone.
_OURS = (
    *("games.sqlite3*", "journal", LOCK_NAME, "untold", "check-at-next-start", "board-*"),
    *("backups", "damaged-[0-9]*", "before-restore-[0-9]*", "other-games-[0-9]*"),
)


def keep_private(path: Path) -> None:
    """Leave the owner's rights as they are, and take away everybody else's."""
    with suppress(OSError):  # A stick's format has no permissions.
        old = stat.S_IMODE(path.stat().st_mode)
        shared = (old & 0o500) >> 3 if os.environ.get(READERS_VARIABLE) == "group" else 0
        # A sticky folder, such as /tmp, is everybody's.
        if not old & stat.S_ISVTX and (new := old & ~0o077 | shared) != old:
            path.chmod(new)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    keep_private(folder)


def keep_all_private(folder: Path) -> None:
    keep_private(folder)
    for path in (path for name in _OURS for path in folder.glob(name)):
        for each in (path, *path.rglob("*")):
            keep_private(each)


def take_lock(folder: Path) -> BinaryIO:
    """Become the one writer. Closing what is returned releases the lock, and so does a crash."""
    doing = f"Cannot keep games in {folder}"
    with explained(doing), ExitStack() as on_failure:
        make_private_folder(folder)
        try:
            lock = on_failure.enter_context((folder / LOCK_NAME).open("ab"))
        except PermissionError as error:
            raise StoreError(f"{doing}: it is read-only, or closed to this user") from error
        keep_all_private(folder)
        if not _try_to_lock(lock):
            raise InUse(
                f"Another Table Companion is already keeping score in {folder}. Close it first"
            )
        on_failure.pop_all()
    return lock


def has_a_writer(folder: Path) -> bool:
    """Whether the lock is held. This creates nothing, and changes nothing."""
    try:
        with (folder / LOCK_NAME).open("rb") as lock:
            return not _try_to_lock(lock)
    except OSError:
        return False


def _try_to_lock(file: BinaryIO) -> bool:
    from filelock import lock_descriptor  # It is slow to import, and a reader takes no lock.

    return lock_descriptor(file.fileno(), blocking=False)
