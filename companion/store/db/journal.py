"""The journal: a second copy of each transaction, from which a backup is brought up to date.

A line is `HASH FOLLOWS WRITES RUN STATEMENTS`. The hash covers the rest of its line, which names
the hash before it. So it is both the line's checksum and its link in the chain.
"""

import json
import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from companion.base.files import draft_of, sync_folder
from companion.store.db import lineage
from companion.store.db.files import journal_of
from companion.store.db.folder import keep_private
from companion.store.db.lineage import Mark

Statement = tuple[str, Sequence[Sequence[object]]]  # It is run once for each row of values.

_writing = threading.Lock()  # The backups' thread prunes the file that a tap appends to.
TAIL_BYTES = 16_384


class Line(NamedTuple):
    mark: Mark
    follows: str
    text: bytes

    @classmethod
    def after(cls, last: Mark, run: str, statements: Sequence[Statement]) -> "Line":
        work = json.dumps(statements, separators=(",", ":"))
        rest = f"{last.hash} {last.writes + 1} {run} {work}".encode()
        hash = lineage.hash_of(rest)
        return cls(Mark(last.writes + 1, run, hash), last.hash, f"{hash} ".encode() + rest)

    @classmethod
    def read(cls, text: bytes) -> "Line | None":
        hash, _, rest = text.rstrip(b"\n").partition(b" ")
        if hash != lineage.hash_of(rest).encode():
            return None
        follows, writes, run, _ = rest.split(b" ", 3)
        return cls(Mark(int(writes), run.decode(), hash.decode()), follows.decode(), text)

    def replay(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            for sql, rows in json.loads(self.text.split(b" ", 4)[4]):
                db.executemany(sql, rows)
            lineage.move_on(db, self.mark)


@contextmanager
def appending(database: Path, line: Line) -> Iterator[None]:
    """Put a line on the disk, and take it out again if the block fails."""
    path = journal_of(database)
    with _writing, path.open("ab") as file:
        if not (size := file.tell()):
            keep_private(path)
            sync_folder(path.parent)
        try:
            # The line break comes first, so that a line cut off by a power cut spoils no other.
            unwritten = b"\n" + line.text
            while unwritten:
                unwritten = unwritten[os.write(file.fileno(), unwritten) :]
            os.fsync(file.fileno())
            yield
        except Exception:
            with suppress(OSError):
                file.truncate(size)
                os.fsync(file.fileno())
            raise


def lines(database: Path) -> Iterator[Line | None]:
    """Each line in order, and None for one that is damaged."""
    with suppress(OSError), journal_of(database).open("rb") as file:
        yield from (Line.read(text) for text in file if text != b"\n")


def last(database: Path) -> Line | None:
    """The last line that is whole. It takes no longer to find as the journal grows."""
    with suppress(OSError), journal_of(database).open("rb") as file:
        start, tail = file.seek(0, os.SEEK_END), TAIL_BYTES
        while start:
            start, tail = file.seek(max(0, start - tail)), 4 * tail
            if found := next(filter(None, map(Line.read, file.read().split(b"\n")[::-1])), None):
                return found
    return None


def ends_at(database: Path, mark: Mark) -> bool:
    return mark == (line.mark if (line := last(database)) else lineage.BLANK)


def since(database: Path, mark: Mark) -> Iterator[Line]:
    """The lines that go on from a mark, up to the end or to a gap."""
    for line, after in pairwise(chain(filter(None, lines(database)), [None])):
        # Of two lines that follow the same one, the first was refused and could not be taken out.
        if line and line.follows == mark.hash and not (after and after.follows == mark.hash):
            mark = line.mark
            yield line


def prune(database: Path, before: Mark) -> None:
    """Drop the lines that come before this mark's own."""
    path, wanted = journal_of(database), f"{before.hash} ".encode()
    with ExitStack() as lock, path.open("rb") as old:
        dropped = 0
        while (text := old.readline()) and not text.startswith(wanted):
            dropped += len(text.strip())
        if not (text and dropped):
            return
        with draft_of(path) as draft, draft.open("xb") as new:
            new.write(text)
            shutil.copyfileobj(old, new)
            new.flush()
            os.fsync(new.fileno())
            # Most of it is on the disk by now, so a tap waits only for the last few lines.
            lock.enter_context(_writing)
            shutil.copyfileobj(old, new)
            new.flush()
            os.fsync(new.fileno())
            old.close()  # Windows cannot replace a file that is open.
        sync_folder(path.parent)
