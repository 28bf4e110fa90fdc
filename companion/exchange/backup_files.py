"""Backup files that people take away with them. Each is a checked copy of the whole database."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from companion.base.errors import StoreError
from companion.store import Store
from companion.store.db import lineage
from companion.store.db.database import Database
from companion.store.db.failures import FAILURES, explained
from companion.store.db.files import (
    FILE_NAME,
    companions_of,
    connect_alone,
    journal_of,
    log_of,
    size_of,
)
from companion.store.db.formats import NewerFormat, has_right_schema
from companion.store.safety import backups
from companion.store.safety.backups import Contents

_NAME = "table-companion-%Y-%m-%d-%H%M%S.sqlite3"
_NOT_A_BACKUP = "is not a backup made by Table Companion, or is damaged"


def backup_name(now: datetime) -> str:
    return now.strftime(_NAME)


def made_at(name: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(name, _NAME)
    return None


def backups_in(folder: Path) -> list[Path]:
    """The files that may be backups, newest first. macOS leaves a hidden twin beside each."""
    with explained("Cannot look for backups"):
        found = (f for f in folder.iterdir() if f.suffix == ".sqlite3" and f.name[0] != ".")
        # A name is the better guide, because copying a file changes its date.
        dated = ((made_at(f.name) or backups.made(f), f) for f in found if f.is_file())
        return [file for _, file in sorted(dated, reverse=True)]


def write_backup(folder: Path, target: Path) -> Contents:
    """Back up a data folder. This opens it afresh, so any thread or process may call it."""
    with Store.to_read(folder, thorough=True) as store:
        return copy_out(store, folder, target)


def copy_out(store: Store, folder: Path, target: Path) -> Contents:
    live = (folder / FILE_NAME).resolve()
    if target.resolve() in (live, *companions_of(live), journal_of(live)):
        raise StoreError("That is the file in which the games are kept. Choose another")
    contents = store.contents()
    with explained("No backup was made"):
        if target.is_file() and size_of(target) and (why := _why_not_replace(target, store)):
            raise StoreError(
                f"That file is there already, and {why}. Choose another name, or delete it"
            )
        backups.copy_checked(store.db.connection, target)
    return contents


def _why_not_replace(target: Path, store: Store) -> str:
    """Only a backup of these same games, and no newer than they are, may be replaced."""
    if size_of(log_of(target)):
        return "is a database that is in use"
    try:
        with closing(connect_alone(target)) as old:
            if not has_right_schema(old):
                return _NOT_A_BACKUP
            if lineage.is_earlier(old, store.db.connection):
                return ""
            if store.db.mark.writes and lineage.is_earlier(store.db.connection, old):
                return "is a backup that is newer than the games here"
            with closing(Database.temporary(copy_of=old)) as theirs:
                return f"is a backup of other games: {Contents.of(theirs).words}"
    except NewerFormat:
        return "was made by a newer Table Companion, or by another program"
    except (StoreError, *FAILURES):
        return _NOT_A_BACKUP
