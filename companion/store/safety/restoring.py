"""Reading a backup file, and restoring it in place of everything that is stored."""

from contextlib import closing, suppress
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.db.database import Database
from companion.store.db.failures import explained
from companion.store.db.files import FILE_NAME
from companion.store.db.formats import NewerFormat
from companion.store.safety import opening, swapping
from companion.store.safety.backups import Contents, anchor
from companion.store.safety.checks import has_bad_header, open_whole
from companion.store.safety.recovery import recover
from companion.store.safety.swapping import BEFORE_RESTORE, replace_database, set_aside
from companion.store.tables.settings import OF_THIS_DEVICE, Settings, SettingsStore


def contents_of(file: Path) -> Contents:
    """Check all of a backup file, and say what it holds."""
    with closing(_read(file)) as db:
        return Contents.of(db)


def restore(path: Path, file: Path, here: Settings) -> str:
    """The database at `path` must be closed. It is set aside, even if it cannot be read."""
    with explained("Nothing was restored"), closing(_read(file)) as db:
        with suppress(StoreError):  # What is set aside is mended first, so that it can come back.
            if opening.needs_mending(path, thorough=True):
                recover(path)
                swapping.take_news(path)
        SettingsStore(db).change(**{name: getattr(here, name) for name in OF_THIS_DEVICE})
        words = f"Restored {Contents.of(db).words}."
        aside = replace_database(path, db.connection, BEFORE_RESTORE)
    with suppress(StoreError), closing(Database.to_write(path)) as restored:
        anchor(restored)
    return (
        f"{words} What was here before is kept in the folder {aside.name}."
        if aside.exists()
        else words
    )


def last_set_aside(folder: Path) -> Path | None:
    """The database that the latest restore replaced."""
    earlier = sorted(set_aside(folder, BEFORE_RESTORE).items(), reverse=True)
    return next(filter(Path.exists, (aside / FILE_NAME for _, aside in earlier)), None)


def _read(file: Path) -> Database:
    """A temporary copy of a backup, in today's format."""
    try:
        with explained("Cannot read the backup"):
            whole = None if has_bad_header(file) else open_whole(file)
    except NewerFormat:
        raise StoreError(
            "That backup was made by a newer Table Companion. Upgrade this one to restore it"
        ) from None
    if not whole:
        raise StoreError("That file is damaged, or is not a backup made by Table Companion")
    with closing(whole.db):
        return Database.temporary(copy_of=whole.db)
