"""Keeping what was read until the next write, so that a screen may ask whenever it paints."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from companion.store.db.database import Database

T = TypeVar("T")

_MOST_KNOWN = 4_096


class Memo:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._edition: object = None
        self._read: dict[Hashable, Any] = {}

    def get(self, key: Hashable, read: Callable[[], T]) -> T:
        if self._edition != self._db.edition:
            self._edition, self._read = self._db.edition, {}
        if key not in self._read:
            self._read[key] = read()
        found: T = self._read[key]
        return found


class Known:
    """This outlasts a write, and a connection. What is read is kept with its seals as they were."""

    def __init__(self) -> None:
        self._read: dict[Hashable, tuple[object, Any]] = {}

    def get(self, key: Hashable, seals: object, read: Callable[[], T]) -> T:
        if key not in self._read or self._read[key][0] != seals:
            if len(self._read) > _MOST_KNOWN:
                self._read.clear()
            self._read[key] = seals, read()
        found: T = self._read[key][1]
        return found
