"""Backing up and checking on a background thread, so that no tap has to wait for either."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.db.failures import Damaged
from companion.store.safety.backups import back_up
from companion.store.safety.checks import is_whole

# A backup waits this many seconds, so as not to slow the drawing of the win that asked for it.
BACKUP_DELAY = 0.5
# The check of a large database waits this long, so that it does not slow the start.
CHECK_DELAY = 10
TRIES = 2
_log = logging.getLogger(__name__)


class BackgroundWork:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._worker: threading.Thread | None = None
        self._closing = threading.Event()
        self.found_damage = False
        self._failure = ""

    def back_up(self) -> bool:
        """Begin a backup, unless other work is under way."""
        return self._begin(self._back_up)

    def check(self) -> bool:
        """Begin a check of the whole database, unless other work is under way."""
        return self._begin(self._check)

    def take_failure(self) -> str:
        """Why the last backup failed, if it did and this has not been asked since."""
        if failure := self._failure:
            self._failure = ""
        return failure

    def finish(self) -> None:
        """Wait for a backup, or stop a check."""
        if self._worker:
            self._closing.set()
            self._worker.join()

    def _begin(self, work: Callable[[], None]) -> bool:
        if self._worker and self._worker.is_alive():
            return False
        self._closing.clear()
        self._worker = threading.Thread(target=work, name="backup")
        self._worker.start()
        return True

    def _back_up(self) -> None:
        for _ in range(TRIES):
            self._closing.wait(BACKUP_DELAY)
            try:
                back_up(self._database)
            except StoreError as error:
                failure = error
            else:
                return
        _log.warning("%s", failure)
        if isinstance(failure, Damaged) and self._is_damaged():
            self.found_damage = True
        elif isinstance(failure, Damaged):
            self._failure = "No backup was made: the copy did not read back as it was written"
        else:
            self._failure = failure.reason

    def _check(self) -> None:
        if not self._closing.wait(CHECK_DELAY) and self._is_damaged(self._closing.is_set):
            self.found_damage = True

    def _is_damaged(self, stop: Callable[[], bool] | None = None) -> bool:
        with suppress(StoreError):
            return not is_whole(self._database, stop)
        return False
