"""What to do when the database and the journal disagree, and what the user is then told.

To mend, take the newest whole backup of this history, and replay the journal from there.
"""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.base.errors import StoreError
from companion.base.nights import night_in_words
from companion.base.wording import listed, plural
from companion.evening.summary import Summary
from companion.store import backups, journal, lineage, replacing, seals, untold
from companion.store.checking import Whole, has_bad_header, open_whole
from companion.store.contents import Contents
from companion.store.database import Database
from companion.store.failures import FAILURES, explained
from companion.store.files import connect_alone, connect_to_read, size_of
from companion.store.games import Games
from companion.store.health import has_lost_older_writes, older_count
from companion.store.lineage import BLANK, is_earlier, mark_of
from companion.store.players import Players
from companion.store.rescue import Remains, Rescue

_MOST_NAMED = 3
_NOTHING_LOST = "Nothing was lost."
_WENT_BACK = "had gone back to an earlier state"
_MAY_BE_MISSING = "The latest entries may be missing, so check the score."
_PARTS = {
    seals.PLAYERS: "players' names",
    seals.TAGS: "decks",
    seals.SETTINGS: "settings",
    seals.CARD_NIGHTS: "card nights",
    seals.PAYMENTS: "payments in Settle up",
}


class Mended(NamedTuple):
    db: Database  # This is a temporary database of the games as they should be.
    fault: str = ""  # It is empty if the file is to be opened as it is.
    loss: str = _NOTHING_LOST
    displaced: Database | None = None  # These are the games that the file took the place of.
    has_a_stray_log: bool = False


def recover(path: Path) -> str:
    """Put the right database at this path, set aside what was wrong, and say what was done."""
    with explained("Cannot mend the games"):
        was_there = bool(size_of(path))
        found = mend(path, is_damaged=was_there and has_bad_header(path))
        with closing(found.db):
            if found.displaced:
                with closing(found.displaced):
                    return _make_way(path, found, found.displaced)
            if not found.fault:
                return ""
            aside = replacing.next_aside(path, replacing.DAMAGED)
            mended = ", and have been mended" if found.loss == _NOTHING_LOST else ""
            kept = f" The file as it was found is in the folder {aside.name}." if was_there else ""
            words = f"The stored games {found.fault}{mended}. {found.loss}{kept}"
            untold.keep(path, words)  # A power cut may come before they can be shown.
            replacing.replace_database(path, found.db.connection, replacing.DAMAGED)
    return words


def _make_way(path: Path, found: Mended, old: Database) -> str:
    aside = replacing.next_aside(path, replacing.BEFORE_RESTORE).name
    words = f"Another file was put in place of the stored games: {Contents.of(found.db).words}. "
    if old.mark == BLANK:
        words += f"No backup of the games from before is here. Their journal is in {aside}."
    else:
        words += f"What was here before is kept in the folder {aside}. "
        words += "" if found.loss == _NOTHING_LOST else "It may lack its latest entries. "
        words += "To go back, tap Undo the restore in Settings > Backups."
    untold.keep(path, words)
    rebuilt = None if old.mark == BLANK else old.connection
    replacing.set_history_aside(path, rebuilt, with_log=found.has_a_stray_log)
    return words


def mend(path: Path, *, is_damaged: bool = False) -> Mended:
    """Work out what the games should be, and change no file."""
    with explained("Cannot mend the games"), ExitStack() as closer:
        last = journal.last(path)
        whole = open_whole(path) if size_of(path) and not is_damaged else None
        if whole:
            closer.callback(whole.db.close)
            return _from_whole(path, whole, last)
        remains = Remains(closer.enter_context(closing(_open_damaged(path))))
        fault = "were damaged" if size_of(path) else "were missing"
        db, loss = _from_remains(path, remains, last)
        return Mended(db, fault, loss)


def _from_whole(path: Path, whole: Whole, last: journal.Line | None) -> Mended:
    file, fault = whole.db, "were damaged" if whole.has_a_stray_log else ""
    if not last:
        if not has_lost_older_writes(path, file):
            return Mended(Database.temporary(file), fault, _MAY_BE_MISSING)
        later = next(_whole_backups(path, lambda copy: is_earlier(file, copy)), file)
        return Mended(Database.temporary(later), _WENT_BACK, _MAY_BE_MISSING)
    # One write behind is no fault. That write was cut off between the journal and the database.
    is_one_behind = (mark := mark_of(file)) and mark.hash == last.follows
    if is_one_behind or lineage.has_passed(file, last.mark.writes, last.mark.run):
        return Mended(Database.temporary(file, then=[last]), fault)
    ours = _replayed(path, file)
    if is_earlier(file, ours.connection):
        return Mended(ours, _WENT_BACK, _loss(path, ours))
    return Mended(Database.temporary(file), "", _loss(path, ours), ours, whole.has_a_stray_log)


def _from_remains(path: Path, remains: Remains, last: journal.Line | None) -> tuple[Database, str]:
    """The journal says whose games these are, unless what is left of the file says otherwise."""
    mark, ours = mark_of(remains.connection), _replayed(path)
    if mark and last and is_earlier(remains.connection, ours.connection):
        return ours, _NOTHING_LOST if mark == ours.mark == last.mark else _loss(path, ours)
    is_a_start = last and ours.mark != BLANK and remains.came_from(ours.connection)
    if last and not mark and (remains.is_empty or (is_a_start and ours.mark == last.mark)):
        return ours, _loss(path, ours) if is_a_start else _without_a_backup(0)
    # No replay reaches the file, so rescue what it holds, over the latest copy that led to it.
    earlier = Database.temporary(next(_whole_backups(path, remains.came_from), None))
    if is_a_start and (not mark or ours.mark.writes > earlier.mark.writes):
        earlier, ours = ours, earlier
    ours.close()
    if not (last or mark) and 0 < older_count(path) == lineage.writes_before(earlier.connection):
        return earlier, _NOTHING_LOST  # An earlier release backed up its last write.
    if earlier.mark != BLANK and (remains.is_empty or mark == earlier.mark):
        return earlier, f"A backup gave {Contents.of(earlier).words}. {_MAY_BE_MISSING}"
    with closing(earlier):
        rescue = Rescue(remains, earlier)
        return rescue.db, " ".join(_doubts(rescue, had_a_backup=earlier.mark != BLANK))


def _replayed(path: Path, whole: sqlite3.Connection | None = None) -> Database:
    """The newest whole copy that the journal goes on from, with the rest of it replayed."""
    known = {h for line in journal.lines(path) if line for h in (line.follows, line.mark.hash)}

    def is_known(copy: sqlite3.Connection) -> bool:
        return bool((mark := mark_of(copy)) and mark.hash in known)

    copies = [next(_whole_backups(path, is_known), None), whole]
    starts = [(mark, c) for c in copies if c and is_known(c) and (mark := mark_of(c))]
    mark, start = max(starts, key=lambda each: each[0].writes, default=(BLANK, None))
    return Database.temporary(start, journal.since(path, mark))


def _whole_backups(
    path: Path, is_wanted: Callable[[sqlite3.Connection], bool]
) -> Iterator[sqlite3.Connection]:
    for file in backups.copies(path):
        with suppress(OSError, StoreError, *FAILURES):
            with closing(connect_alone(file)) as copy:
                is_worth_checking = is_wanted(copy) and not has_bad_header(file)
            if is_worth_checking and (whole := open_whole(file)):
                yield whole.db


def _open_damaged(path: Path) -> sqlite3.Connection:
    with suppress(*FAILURES):
        if size_of(path):
            connection = connect_to_read(path)
            # This makes SQLite read what it can of a file that is cut short or has a bad schema.
            connection.executescript("PRAGMA writable_schema = ON; BEGIN")
            return connection
    return sqlite3.connect(":memory:")


def _loss(path: Path, db: Database) -> str:
    """A damaged line at the very end may have been one more write."""
    if any(line and line.mark == db.mark for line in deque(journal.lines(path), maxlen=1)):
        return _NOTHING_LOST
    if (last := journal.last(path)) and (lost := last.mark.writes - db.mark.writes) > 0:
        return f"The last {plural(lost, 'change')} could not be brought back, so check the score."
    return _MAY_BE_MISSING


def _without_a_backup(games: int) -> str:
    rescued = f"Rescued {plural(games, 'game')}, but others" if games else "Every game"
    return (
        f"There was no good backup on this device. {rescued} may be missing. "
        "If you have a backup elsewhere, restore it in Settings."
    )


def _doubts(rescue: Rescue, *, had_a_backup: bool) -> Iterator[str]:
    games = Games(rescue.db, Players(rescue.db))
    if had_a_backup:
        yield f"Rescued {plural(games.count(), 'game')}. {_MAY_BE_MISSING}"
    else:
        yield _without_a_backup(games.count())
    if rescue.lost_games:
        yield f"{plural(rescue.lost_games, 'game')} could not be read, and had no good copy."
    summaries = filter(None, map(games.summary, rescue.doubtful_games[-_MOST_NAMED:]))
    if unsure := list(map(_in_words, summaries)):
        if (more := len(rescue.doubtful_games) - _MOST_NAMED) > 0:
            unsure.append(plural(more, "earlier game"))
        yield f"The score may be wrong in {listed(unsure)}. Please check the log."
    if parts := [name for part, name in _PARTS.items() if part in rescue.doubtful_parts]:
        yield f"Please check the {listed(parts)}: a recent change may be lost."


def _in_words(game: Summary) -> str:
    title = game.setup.kind.title
    if not game.night:
        return f"an undated {title} game"
    return f"the {title} game of {night_in_words(game.night)}" + (game.time and f" at {game.time}")
