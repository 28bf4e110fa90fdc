"""What to do when the database and the journal disagree, and what the user is then told.

To mend, take the newest whole backup of this history, and replay the journal from there.
"""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from companion.base.dates import evening_in_words
from companion.base.errors import StoreError
from companion.base.wording import listed, plural
from companion.evening.summary import Summary
from companion.store.db import journal, lineage, seals
from companion.store.db.database import Database
from companion.store.db.failures import FAILURES, explained
from companion.store.db.files import connect_alone, connect_to_read, size_of
from companion.store.db.lineage import BLANK, is_earlier, mark_of
from companion.store.safety import backups, swapping
from companion.store.safety.backups import Contents
from companion.store.safety.checks import Whole, has_bad_header, open_whole
from companion.store.safety.damaged_file import Remains
from companion.store.safety.opening import has_lost_older_writes, older_count
from companion.store.safety.rescue import Rescue

_MOST_NAMED = 3
_WENT_BACK = "had gone back to an earlier state"
_MAY_BE_MISSING = "The latest entries may be missing, so check the score."


class Mended(NamedTuple):
    db: Database  # This is a temporary database of the games as they should be.
    fault: str = ""  # It is empty if the file is to be opened as it is.
    lost: str = ""  # This says what may be missing. It is empty if nothing is.
    is_another: bool = False  # The file is whole, and has taken the place of other games.
    has_a_stray_log: bool = False

    @property
    def loss(self) -> str:
        return self.lost or "Nothing was lost."


def recover(path: Path) -> str:
    """Put the right database at this path, set aside what was wrong, and say what was done."""
    with explained("Cannot mend the games"), closing((found := mend(path, to_write=True)).db):
        if found.is_another:
            return _make_way(path, found)
        if not found.fault:
            return ""
        mended = "" if found.lost else ", and have been mended"
        words = f"The stored games {found.fault}{mended}. {found.loss}"
        if size_of(path):
            aside = swapping.next_aside(path, swapping.DAMAGED)
            words += f" The file as it was found is in the folder {aside.name}."
        swapping.keep_news(path, words)  # A power cut may come before they can be shown.
        swapping.replace_database(path, found.db.connection, swapping.DAMAGED)
    return words


def _make_way(path: Path, found: Mended) -> str:
    aside = swapping.next_aside(path, swapping.BEFORE_RESTORE).name
    words = f"Another file was put in place of the stored games: {Contents.of(found.db).words}. "
    with closing(_replayed(path)) as old:
        if old.mark == BLANK:
            words += f"No backup of the games from before is here. Their journal is in {aside}."
        else:
            words += f"What was here before is kept in the folder {aside}. "
            words += "It may lack its latest entries. " if _lost(path, old) else ""
            words += "To go back, tap Undo the restore in Settings > Backups."
        swapping.keep_news(path, words)
        rebuilt = None if old.mark == BLANK else old.connection
        swapping.set_history_aside(path, rebuilt, with_log=found.has_a_stray_log)
    return words


def mend(path: Path, *, to_write: bool = False) -> Mended:
    """Work out what the games should be, and change no file."""
    with explained("Cannot mend the games"):
        last = journal.last(path)
        may_be_whole = size_of(path) and not (to_write and has_bad_header(path))
        if may_be_whole and (whole := open_whole(path)):
            with closing(whole.db):
                return _from_whole(path, whole, last)
        with closing(_open_damaged(path)) as damaged:
            db, lost = _from_remains(path, Remains(damaged), last)
        return Mended(db, "were damaged" if size_of(path) else "were missing", lost)


def _from_whole(path: Path, whole: Whole, last: journal.Line | None) -> Mended:
    file, fault = whole.db, "were damaged" if whole.has_a_stray_log else ""
    if not last:
        if not has_lost_older_writes(path, file):
            return Mended(Database.temporary(file), fault, _MAY_BE_MISSING)
        with _newest_backup(path, lambda copy: is_earlier(file, copy)) as later:
            return Mended(Database.temporary(later or file), _WENT_BACK, _MAY_BE_MISSING)
    # One write behind is no fault. That write was cut off between the journal and the database.
    is_one_behind = (mark := mark_of(file)) and mark.hash == last.follows
    if is_one_behind or lineage.has_passed(file, last.mark.writes, last.mark.run):
        return Mended(Database.temporary(file, then=[last]), fault)
    if is_earlier(file, (ours := _replayed(path, file)).connection):
        return Mended(ours, _WENT_BACK, _lost(path, ours))
    ours.close()
    return Mended(Database.temporary(file), is_another=True, has_a_stray_log=whole.has_a_stray_log)


def _from_remains(path: Path, remains: Remains, last: journal.Line | None) -> tuple[Database, str]:
    """The journal says whose games these are, unless what is left of the file says otherwise."""
    mark, db = mark_of(remains.connection), _replayed(path)
    is_empty = not (mark or remains.keys(seals.SETUP) or remains.keys(seals.PLAYERS))
    if mark and last and is_earlier(remains.connection, db.connection):
        return db, "" if mark == db.mark == last.mark else _lost(path, db)
    is_a_start = last and db.mark != BLANK and remains.came_from(db.connection)
    if last and is_a_start and not mark and (is_empty or db.mark == last.mark):
        return db, _lost(path, db)
    # No replay reaches the file, so rescue what it holds, over the latest copy that led to it.
    if not (is_a_start or (last and is_empty)):
        db.close()
        with _newest_backup(path, remains.came_from) as backup:
            db = Database.temporary(backup)
    if not (last or mark) and 0 < older_count(path) == lineage.writes_before(db.connection):
        return db, ""  # An earlier release backed up its last write.
    if (had_a_backup := db.mark != BLANK) and (is_empty or mark == db.mark):
        return db, f"A backup gave {Contents.of(db).words}. {_MAY_BE_MISSING}"
    return db, " ".join(_doubts(Rescue(remains, db), had_a_backup=had_a_backup))


def _replayed(path: Path, whole: sqlite3.Connection | None = None) -> Database:
    """The newest whole copy that the journal goes on from, with the rest of it replayed."""
    known = {h for line in journal.lines(path) if line for h in (line.follows, line.mark.hash)}

    def is_known(copy: sqlite3.Connection) -> bool:
        return bool((mark := mark_of(copy)) and mark.hash in known)

    with _newest_backup(path, is_known) as backup:
        starts = [(mark, c) for c in (backup, whole) if c and is_known(c) and (mark := mark_of(c))]
        mark, start = max(starts, key=lambda each: each[0].writes, default=(BLANK, None))
        return Database.temporary(start, journal.since(path, mark))


@contextmanager
def _newest_backup(
    path: Path, is_wanted: Callable[[sqlite3.Connection], bool]
) -> Iterator[sqlite3.Connection | None]:
    """It is closed afterwards, because Windows can neither move nor delete a file that is open."""
    whole = None
    for file in backups.copies(path):
        with suppress(OSError, StoreError, *FAILURES):
            with closing(connect_alone(file)) as copy:
                is_worth_checking = is_wanted(copy) and not has_bad_header(file)
            if is_worth_checking and (whole := open_whole(file)):
                break
    with closing(whole.db) if whole else nullcontext() as backup:
        yield backup


def _open_damaged(path: Path) -> sqlite3.Connection:
    with suppress(*FAILURES):
        if size_of(path):
            connection = connect_to_read(path)
            # This makes SQLite read what it can of a file that is cut short or has a bad schema.
            connection.executescript("PRAGMA writable_schema = ON; BEGIN")
            return connection
    return sqlite3.connect(":memory:")


def _lost(path: Path, db: Database) -> str:
    """What may be missing, if anything. A damaged line at the very end may have been a write."""
    if any(line and line.mark == db.mark for line in deque(journal.lines(path), maxlen=1)):
        return ""
    if (last := journal.last(path)) and (lost := last.mark.writes - db.mark.writes) > 0:
        return f"The last {plural(lost, 'change')} could not be brought back, so check the score."
    return _MAY_BE_MISSING


def _doubts(rescue: Rescue, *, had_a_backup: bool) -> Iterator[str]:
    games, count = rescue.games, rescue.games.count()
    if had_a_backup:
        yield f"Rescued {plural(count, 'game')}. {_MAY_BE_MISSING}"
    else:
        rescued = f"Rescued {plural(count, 'game')}, but others" if count else "Every game"
        yield f"There was no good backup on this device. {rescued} may be missing."
        yield "If you have a backup elsewhere, restore it in Settings."
    kept = sorted(filter(None, map(games.summary, rescue.doubtful_games)), key=lambda g: -g.number)
    if lost := len(rescue.doubtful_games) - len(kept):
        yield f"{plural(lost, 'game')} could not be read, and had no good copy."
    if unsure := list(map(_in_words, kept[:_MOST_NAMED])):
        earlier = [plural(len(kept) - _MOST_NAMED, "earlier game")] if kept[_MOST_NAMED:] else []
        yield f"The score may be wrong in {listed(unsure + earlier)}. Please check the log."
    if parts := {part.name.replace("_", " ") for part in rescue.doubtful_parts} - {"identities"}:
        yield f"Please check the {listed(sorted(parts))}: a recent change may be lost."


def _in_words(game: Summary) -> str:
    title = game.setup.kind.title
    if not game.evening:
        return f"an undated {title} game"
    return f"the {title} game of {evening_in_words(game.evening)}" + (
        game.time and f" at {game.time}"
    )
