"""An open database: its queries, its transactions, and the check of what is about to be read."""

import errno
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path
from typing import Any

from companion.base.errors import StoreError
from companion.store.db import journal, lineage, seals
from companion.store.db.failures import FAILURES, Damaged, explained, in_words
from companion.store.db.files import (
    companions_of,
    connect_alone,
    connect_to_read,
    log_of,
    mark_suspect,
    size_of,
    state_of,
)
from companion.store.db.folder import keep_private
from companion.store.db.formats import VERSION, migrate, version_of
from companion.store.db.lineage import BLANK, Mark, mark_of

_BUSY_MILLISECONDS = 2000
_CLOSED = "the stored games could not be mended. Start the app again"


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path | None = None) -> None:
        self.connection = connection
        self.path = path
        self.commits = 0
        self.shows_damage = False
        self.mark, self._run = mark_of(connection) or BLANK, lineage.new_run()
        self._statements: list[journal.Statement] = []
        self._whole_parts: set[seals.Part] = set()
        self._opened_read_only = self._is_closed = False
        # These are the file's state and its own mark, as this writer last left it.
        self._state: tuple[int, int, int] | None = None
        self._mark_in_file: Mark | None = None

    @classmethod
    def to_write(cls, path: Path) -> "Database":
        """Open, create or migrate the database."""
        db = cls(_connect_to_write(path), path)
        db._note_opening(path)
        return db

    @classmethod
    def temporary(
        cls, copy_of: sqlite3.Connection | None = None, then: Iterable[journal.Line] = ()
    ) -> "Database":
        """A database that is gone once it is closed. `then` has lines to replay on the copy."""
        with explained("Cannot open the games"):
            connection = sqlite3.connect("", isolation_level=None)
            if copy_of:
                copy_of.backup(connection)
            return cls(_ready_to_write(connection, then))

    @classmethod
    def to_read(cls, path: Path) -> "Database":
        """Open the database without changing it. Another process may be writing to it."""
        with explained("Cannot open the games"):
            connection = connect_to_read(path)
            if version_of(connection) < VERSION:
                with closing(connection):
                    return cls.temporary(copy_of=connection)
            # One long transaction gives a consistent view, even if the app writes meanwhile.
            connection.execute("BEGIN")
        return cls(connection, path)

    @contextmanager
    def closed(self) -> Iterator[None]:
        """Let go of the file during the block, and then open whatever is in its place."""
        assert self.path
        was_replaced = self.was_replaced
        self.close()
        try:
            yield
        except BaseException:
            # Play may go on only in the very games that the journal follows.
            if not was_replaced and _mark_in(self.path, with_log=True) == self.mark:
                self._reopen()
            raise
        self._reopen()

    def _reopen(self) -> None:
        assert self.path
        self.connection.close()
        if not self.path.exists():  # SQLite would make an empty one.
            raise StoreError("The stored games are missing. Start the app again")
        self.connection, self.shows_damage = _connect_to_write(self.path), False
        self.mark, self._run = mark_of(self.connection) or BLANK, lineage.new_run()
        self._note_opening(self.path)

    def _note_opening(self, path: Path) -> None:
        self._opened_read_only = not os.access(path, os.W_OK)
        self._state, self._is_closed = None, False
        self._note_the_file()

    def _note_the_file(self) -> None:
        if self.path and (state := state_of(self.path)) != self._state:
            self._state, self._mark_in_file = state, _mark_in(self.path, with_log=False)

    @property
    def was_replaced(self) -> bool:
        """Whether the file was deleted or copied over. SQLite would go on writing regardless."""
        if not (self.path and self._state) or (state := state_of(self.path)) == self._state:
            return False
        is_the_same_file = state and state[0] == self._state[0]
        return not is_the_same_file or _mark_in(self.path, with_log=False) != self._mark_in_file

    @property
    def edition(self) -> object:
        """This changes whenever what was read before may be out of date."""
        return self.connection, self.commits

    def check(self, *parts: seals.Part, key: object = None) -> None:
        """Raise `Damaged` unless these rows are as they were written. With no key, check all."""
        if not self._in_transaction:
            self._whole_parts.clear()
        # One check of a whole part serves a transaction, however many games that goes through.
        for part in parts:
            if part not in self._whole_parts:
                with self._doing("Cannot read the games"):
                    if not seals.is_intact(self.connection, part, key):
                        raise Damaged("Cannot read the games")
        if key is None and self._in_transaction:
            self._whole_parts.update(parts)

    def check_evening(self, evening: str) -> None:
        """The same for the setup of each of an evening's games, in one statement."""
        with self._doing("Cannot read the games"):
            if not seals.is_intact_on(self.connection, evening):
                raise Damaged("Cannot read the games")

    def seal_of(self, *parts: seals.Part) -> float:
        """A number that changes whenever any row of these parts is written."""
        names = ", ".join("?" * len(parts))
        sql = f"SELECT total(seal) FROM seals WHERE part IN ({names})"
        return float(self.value(sql, *(part.name for part in parts)))

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure("Cannot read the games", error) from error

    def value(self, sql: str, *values: object) -> Any:  # noqa: ANN401
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def write(self, sql: str, *values: object) -> None:
        self.write_many(sql, [values])

    def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """A replay runs the statement again, so it must not use the time or chance."""
        if not (rows := list(rows)):
            return
        with self.transaction():
            try:
                self.connection.executemany(sql, rows)
            except sqlite3.Error as error:
                raise self._failure("Not saved", error) from error
            self._statements.append((sql, rows))

    def transaction(self) -> AbstractContextManager[None]:
        """Make the writes in the block all succeed or all fail.

        Transactions may be nested. The writes are on the disk when the outermost one ends.
        """
        return nullcontext() if self._in_transaction else self._outermost_transaction()

    @property
    def _in_transaction(self) -> bool:
        return not self._is_closed and self.connection.in_transaction

    @contextmanager
    def _outermost_transaction(self) -> Iterator[None]:
        with self._doing("Not saved"):
            if self.was_replaced:
                raise Damaged("Not saved")
            # SQLite decides as it opens a file whether it may write, and never looks again.
            if self._opened_read_only and self.path and os.access(self.path, os.W_OK):
                self._reopen()
            self.connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._commit()
            finally:
                self._statements.clear()
                self._whole_parts.clear()
                self.connection.rollback()

    @contextmanager
    def bulk_transaction(self) -> Iterator[None]:
        """A transaction that adds many games. Each changes the same totals, so seal those once."""
        with self.transaction():
            self.check(seals.TOTALS)  # A new seal must never vouch for old damage.
            with seals.sealing_afterwards(self.connection, seals.TOTALS):
                yield

    def _commit(self) -> None:
        """The journal comes first, so that nothing is ever in the database alone."""
        line = journal.Line.after(self.mark, self._run, self._statements if self.path else ())
        lineage.move_on(self.connection, line.mark)
        try:
            with journal.appending(self.path, line) if self.path else nullcontext():
                self.connection.execute("COMMIT")
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EFBIG):
                raise
            raise StoreError("Not saved: the disk is full") from error
        finally:
            self._note_the_file()  # SQLite moves a long log into the file as it commits.
        self.mark = line.mark
        self.commits += 1
        if len(line.text) > journal.TAIL_BYTES:
            # Every start reads the journal's last line, so a long one is followed by an empty one.
            self._statements.clear()
            with suppress(StoreError), self.transaction():
                pass

    def checkpoint(self) -> None:
        """Move the log into the file, so that a copy of that one file is whole.

        It waits for no reader, so it may have to be called again.
        """
        if self.path and size_of(log_of(self.path)) and not self.was_replaced:
            with suppress(*FAILURES):
                self.connection.execute("PRAGMA busy_timeout = 0")
                try:
                    self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    self.connection.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
                    self._note_the_file()

    @contextmanager
    def _doing(self, doing: str) -> Iterator[None]:
        if self._is_closed:
            raise StoreError(f"{doing}: {_CLOSED}")
        try:
            with explained(doing):
                yield
        except Damaged:
            self._note_damage()
            raise

    def _failure(self, doing: str, error: sqlite3.Error) -> StoreError:
        """The same without a block, which would take longer than most statements do."""
        failure = StoreError(f"{doing}: {_CLOSED}") if self._is_closed else in_words(doing, error)
        if isinstance(failure, Damaged):
            self._note_damage()
        return failure

    def _note_damage(self) -> None:
        self.shows_damage = True
        if self.path:
            mark_suspect(self.path)

    def close(self) -> None:
        with ExitStack() as reader:
            if self.path and self.was_replaced and size_of(self.path):
                # The last connection to close writes its log into the file, whoever's that is now.
                with suppress(*FAILURES):
                    reader.enter_context(closing(connect_to_read(self.path)))
            self.connection.close()
        self._state, self._is_closed = None, True


def _mark_in(path: Path, *, with_log: bool) -> Mark | None:
    connect = connect_to_read if with_log else connect_alone
    with suppress(*FAILURES), closing(connect(path)) as connection:
        return mark_of(connection)
    return None


def _connect_to_write(path: Path) -> sqlite3.Connection:
    with explained("Cannot open the games"):
        # `play` waits for a typed line on one thread and for a phone on another. They take turns.
        connection = sqlite3.connect(
            path, timeout=_BUSY_MILLISECONDS / 1000, isolation_level=None, check_same_thread=False
        )
        keep_private(path)
        # What SQLite left beside a read-only database would stay read-only after that was cured.
        for file in companions_of(path):
            with suppress(OSError):
                file.chmod(path.stat().st_mode)
        # A write that was cut off between the journal and the database is finished now.
        return _ready_to_write(connection, filter(None, [journal.last(path)]))


def _ready_to_write(
    connection: sqlite3.Connection, lines: Iterable[journal.Line]
) -> sqlite3.Connection:
    try:
        seals.teach_checksum(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # Without this, macOS leaves a synced write in the drive's own cache.
        connection.execute("PRAGMA fullfsync = ON")
        # Without this, what is deleted would stay in free pages, and so in every later backup.
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        if not version_of(connection):
            _migrate(connection)
        # Lines are replayed in the format that they were written for.
        seals.keep_sealed(connection, version_of(connection))
        _replay(connection, lines)
        if version_of(connection) < VERSION:
            _migrate(connection)
            seals.keep_sealed(connection, VERSION)
    except BaseException:
        connection.close()
        raise
    return connection


def _replay(connection: sqlite3.Connection, lines: Iterable[journal.Line]) -> None:
    mark = mark_of(connection)
    # A write that was worked out from damaged rows may not fit whole ones, and ends the replay.
    with suppress(sqlite3.IntegrityError):
        for line in lines:
            if mark and line.follows == mark.hash:
                line.replay(connection)
                mark = line.mark


def _migrate(connection: sqlite3.Connection) -> None:
    """The log is emptied on both sides, so that it never holds writes of two formats."""
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    migrate(connection)
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
