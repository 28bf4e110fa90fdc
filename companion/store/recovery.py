"""Recovering from a damaged database.

The damaged file is set aside and replaced by a backup. Any newer games that can still be read from
it are then copied over.
"""

import logging
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from companion.base.errors import CompanionError
from companion.base.wording import plural
from companion.store import backups
from companion.store.database import SUSPECT, Database, connect_to_read, explained, is_whole
from companion.store.games import Games
from companion.store.players import Players
from companion.store.settings import SettingsStore

_log = logging.getLogger(__name__)


def is_gone(path: Path) -> bool:
    """Whether the database is missing or empty, although backups show that there was one.

    SQLite would treat such a file as a new database, and report nothing.
    """
    return not _size(path) and bool(backups.copies(path))


def is_lost(path: Path) -> bool:
    """Whether the database needs recovery for a reason that opening it would not reveal.

    Checking every page is slow, so that is done only if the file is too short or has been marked as
    suspect.
    """
    if not _size(path):
        return is_gone(path)
    if _ends_too_soon(path):
        # A power cut can leave the file short, with the missing pages in the write-ahead log.
        # SQLite repairs that by itself.
        return not (_size(Path(f"{path}-wal")) and is_whole(path))
    if not path.with_name(SUSPECT).exists():
        return False
    whole = is_whole(path)
    if whole:
        path.with_name(SUSPECT).unlink()
    return not whole


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _ends_too_soon(path: Path) -> bool:
    """Whether the file is shorter than its header says.

    SQLite would not notice a last page that is cut short, because it pads the page with zeros.
    """
    with path.open("rb") as file:
        header = file.read(32)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return _size(path) < page_size * pages


def recover(path: Path) -> str:
    """Put a working database at this path, and say what became of the games."""
    with explained("Cannot restore a backup", None):
        good = next(filter(is_whole, backups.copies(path)), None)
        restored = path.with_name("restoring")
        restored.unlink(missing_ok=True)
        if good:
            backups.copy(good, restored)
        aside = _set_aside(path)
        if good:
            restored.replace(path)
        path.with_name(SUSPECT).unlink(missing_ok=True)
    with closing(Database.to_write(path)) as db:
        games = Games(db, Players(db))
        held = len(games.numbers())
        rescued = _rescue(aside, db, games) if aside else 0

    words = ["The stored games were damaged." if aside else "The stored games were missing."]
    if good:
        made = datetime.fromtimestamp(good.stat().st_mtime)
        words.append(f"Restored {plural(held, 'game')} from the backup of {made:%Y-%m-%d %H:%M}.")
    else:
        words.append("There was no good backup to restore.")
    if aside:
        words.append(f"Rescued {plural(rescued, 'newer game')} from the damaged file,")
        words.append(f"which is kept in the folder {aside.parent.name}.")
    return " ".join(words)


def _set_aside(path: Path) -> Path | None:
    files = [file for end in ("-shm", "-wal", "") if (file := Path(f"{path}{end}")).exists()]
    if not files:
        return None
    folder = next(f for n in count(1) if not (f := path.with_name(f"damaged-{n}")).exists())
    folder.mkdir()
    for file in files:
        file.rename(folder / file.name)
    return folder / path.name


def _rescue(aside: Path, db: Database, games: Games) -> int:
    """Copy each readable game in the damaged file that the restored one lacks, or has less of."""
    rescued = 0
    try:
        with explained("Cannot rescue", None), closing(Database(connect_to_read(aside))) as old:
            # This setting makes SQLite read what it can of a file that is cut short.
            old.rows("PRAGMA writable_schema = ON")
            source = Games(old, Players(old))
            for number in range(1, (old.value("SELECT max(number) FROM games") or 0) + 1):
                rescued += _rescue_game(source, number, db, games)
    except CompanionError as error:
        _log.info("%s", error)
    if rescued and (latest := games.latest()):
        SettingsStore(db).change(current_game=latest.number)
    return rescued


def _rescue_game(source: Games, number: int, db: Database, games: Games) -> bool:
    try:
        summary = source.summary(number)
        if summary is None:
            return False
        known = games.number_of(summary.setup.info.id)
        if known is not None and games.step_count(known) >= source.step_count(number):
            return False
        game, steps = source.load(summary), source.steps(summary)
        with db.transaction():
            if known is None:
                games.add(game, steps)
            else:
                for step in steps[games.step_count(known) :]:
                    games.append(known, step, game)
    except CompanionError:
        return False
    return True
