"""Collecting Python's garbage while nobody is playing, because a collection can take frames."""

import ctypes
import gc
import sys
from collections.abc import Callable

QUIET = 3  # The picture must have been still for this many seconds.
# A collection is worth making once this many new objects are alive. If the table is never quiet,
# Python is left to start one by itself at the second figure.
_DUE, _OVERDUE = 5_000, 200_000
# Until this is called, GNU's C library keeps the megabytes that start-up and backups have freed.
_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def put_off_collection() -> None:
    """Stop Python from collecting by itself. Called before start-up, it shortens that too."""
    gc.set_threshold(_OVERDUE)


class IdleCollector:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._showing: object = None
        self._since = clock()
        # All that exists at start-up lasts until the end, so no collection need look at it.
        gc.freeze()
        put_off_collection()

    def poll(self, showing: object) -> None:
        """`showing` is any object that is replaced whenever the picture is painted again."""
        if showing is not self._showing:
            self._showing, self._since = showing, self._clock()
        elif self._clock() - self._since >= QUIET:
            self._since = self._clock()
            if gc.get_count()[0] >= _DUE:
                gc.collect()
            if _TRIM:
                _TRIM(0)
