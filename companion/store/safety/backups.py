"""Rotating copies of the database, each checked before it displaces an older one of its own."""

import os
import re
import sqlite3
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from companion.base.dates import evening_in_words, evening_of, stamp
from companion.base.errors import StoreError
from companion.base.files import DRAFTS, draft_of, sync_folder
from companion.base.wording import listed, plural
from companion.store.db import journal, lineage
from companion.store.db.database import Database
from companion.store.db.failures import FAILURES, Damaged, explained
from companion.store.db.files import (
    FILE_NAME,
    backups_folder,
    connect_alone,
    connect_to_read,
    copy,
    older_note_of,
)
from companion.store.db.folder import keep_private, make_private_folder
from companion.store.db.formats import NewerFormat, version_of
from companion.store.safety.checks import is_whole
from companion.store.safety.swapping import OTHER_GAMES, new_aside
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.store.tables.tags import Tags

_MOST_NAMED = 6

NEWEST_KEPT = 5
EVENINGS_KEPT = 7
_BYTES_FREED_AT_ONCE = 2**20
# The name has the backup's number and then, since format 5, the writes and the run of its mark. So
# a backup of other games that is copied here never takes the place of one of these.
_NAME = re.compile(rf"games-(\d{{8}})(?:-{lineage.NAME_PATTERN})?\.sqlite3")


@dataclass(frozen=True)
class Contents:
    """What a database holds, in brief, so that a person can tell one backup from another."""

    games: int
    players: tuple[str, ...]
    decks: int
    last_evening: str

    @classmethod
    def of(cls, db: Database) -> "Contents":
        players = Players(db)
        games = Games(db, players)
        names = tuple(player.name for player in players.people())
        last_evening = next((game.evening for game in games.history(1)), "")
        return cls(games.count(), names, len(Tags(db).decks()), last_evening)

    @property
    def words(self) -> str:
        games = plural(self.games, "game")
        if self.last_evening:
            games += f" up to {evening_in_words(self.last_evening)}"
        players = plural(len(self.players), "player")
        if 0 < len(self.players) <= _MOST_NAMED:
            players += f" ({listed(self.players)})"
        return f"{games}, {players}, {plural(self.decks, 'deck')} and the settings"


def copies(database: Path) -> list[Path]:
    """List the backups, newest first. They go by format and number, because the clock may jump."""
    found = backups_folder(database).glob("games-*")
    named = (file for file in found if _NAME.fullmatch(file.name))
    return sorted(named, key=lambda file: (bool(_named_mark(file)), file), reverse=True)


def _named_mark(backup: Path) -> tuple[int, str] | None:
    found = _NAME.fullmatch(backup.name)
    return (int(found[2]), found[3]) if found and found[2] else None


def made(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime)


def last_made(folder: Path) -> datetime | None:
    """When the newest backup in a data folder was made."""
    with suppress(OSError):
        return next(map(made, copies(folder / FILE_NAME)), None)
    return None


def is_backed_up(db: Database) -> bool:
    assert db.path
    return not db.mark.writes or db.mark[:2] in map(_named_mark, copies(db.path))


def anchor(db: Database) -> None:
    """If the journal does not lead up to the database, give a replay a new place to start from.

    That is so after a migration, a restore and a gap.
    """
    assert db.path
    if not journal.ends_at(db.path, db.mark):
        with suppress(StoreError, OSError):  # The app says so if writes or backups go on failing.
            with db.transaction():
                pass  # This write puts the database's own mark at the end of the journal.
            older_note_of(db.path).unlink(missing_ok=True)
            back_up(db.path)


def set_others_aside(db: Database) -> str:
    """Move away the backups of any other history, and say so."""
    assert db.path
    others = [
        file
        for file in copies(db.path)
        if (mark := _named_mark(file)) and not lineage.has_passed(db.connection, *mark)
    ]
    if not others:
        return ""
    try:
        aside = new_aside(db.path, OTHER_GAMES)
        newest, *_ = (file.rename(aside / file.name) for file in others)
    except OSError:
        return ""  # Where they are, they are never used or deleted either.
    words = (
        f"The folder {aside.name} now has {plural(len(others), 'backup')} with games that are not "
        "here, as happens when an older folder is copied back."
    )
    with suppress(StoreError), closing(Database.to_read(newest)) as found:
        words += f" To have {Contents.of(found).words} instead, restore the last file in it."
    return words


def back_up(database: Path, through: sqlite3.Connection | None = None) -> Path:
    """The copy is read through that connection if one is given, and otherwise from the file."""
    with explained("No backup was made"):
        earlier, folder = copies(database), backups_folder(database)
        number = 1 + max((int(f.name.split("-")[1]) for f in earlier if _named_mark(f)), default=0)
        make_private_folder(database.parent)
        make_private_folder(folder)
        for left_by_a_power_cut in folder.glob(DRAFTS):
            left_by_a_power_cut.unlink()
        with nullcontext(through) if through else closing(connect_to_read(database)) as source:
            source.execute("BEGIN")
            if not (mark := lineage.mark_of(source)):
                raise Damaged("No backup was made")
            target = folder / f"games-{number:08}-{mark.name}.sqlite3"
            copy_checked(source, target)
        keep_private(target)
        _rotate(database, target, earlier)
    return target


def copy_checked(source: sqlite3.Connection, target: Path) -> None:
    """Whatever is at the target stays there, unless the whole copy reads back rightly."""
    with draft_of(target) as draft:
        copy(source, draft)
        if not is_whole(draft):
            raise Damaged("No backup was made")
    sync_folder(target.parent)


def _rotate(database: Path, newest: Path, earlier: list[Path]) -> None:
    with closing(connect_alone(newest)) as db:
        ours = [newest, *(file for file in earlier if _is_earlier(file, db))]
    if not (surplus := _surplus(ours)):
        return
    for old in surplus:
        _delete(old)
    oldest = next(file for file in reversed(ours) if file not in surplus)
    with suppress(OSError), closing(connect_alone(oldest)) as db:  # It is tried again next time.
        if mark := lineage.mark_of(db):
            journal.prune(database, before=mark)


def _is_earlier(backup: Path, db: sqlite3.Connection) -> bool:
    try:
        with closing(connect_alone(backup)) as old:
            version_of(old)
            if lineage.mark_of(old) or lineage.is_before_lineage(old):
                return lineage.is_earlier(old, db)
    except NewerFormat:
        return False
    except FAILURES:
        pass  # It is damaged, so only its name can say whose it is.
    mark = _named_mark(backup)
    return bool(mark and lineage.has_passed(db, *mark))


def _delete(backup: Path) -> None:
    """Shrink a backup by steps first, because a tap's write would wait while it was all freed."""
    going = backup.rename(backup.with_name(DRAFTS.replace("*", "old")))
    status = going.lstat()
    # A file that also has another name is somebody's copy, and must stay whole.
    if status.st_nlink == 1 and not going.is_symlink():
        with suppress(OSError), going.open("r+b") as file:
            for size in reversed(range(_BYTES_FREED_AT_ONCE, status.st_size, _BYTES_FREED_AT_ONCE)):
                file.truncate(size)
                os.fsync(file.fileno())
    going.unlink()


def _surplus(newest_first: list[Path]) -> set[Path]:
    """Those that are neither among the newest, nor the last of one of the latest evenings."""
    last_of_evening: dict[str, Path] = {}
    for backup in newest_first:
        last_of_evening.setdefault(evening_of(stamp(made(backup))), backup)
    return set(newest_first[NEWEST_KEPT:]) - set(list(last_of_evening.values())[:EVENINGS_KEPT])
