"""Slow work, done on a thread so that the screen never waits for it."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import NoReturn, TypeVar

from companion.base.errors import CompanionError
from ui.paint.shapes import Action

T = TypeVar("T")


def _raise(error: Exception) -> NoReturn:
    raise error


class Tasks:
    def __init__(self) -> None:
        self._finished: SimpleQueue[Action] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def start(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[CompanionError], object] = _raise,
    ) -> None:
        """Only `work` runs on the thread. `done` and `failed` may use the store and the screens."""

        def run() -> None:
            try:
                self._finished.put(partial(done, work()))
            except CompanionError as error:
                self._finished.put(partial(failed, error))
            except OSError as error:
                self._finished.put(partial(failed, CompanionError(error.strerror or str(error))))
            except Exception as error:
                # Whoever is waiting is told, and the shell then logs it as it does any fault.
                self._finished.put(partial(failed, CompanionError("Something went wrong")))
                self._finished.put(partial(_raise, error))

        # It is not a daemon, so that closing the app cannot leave a stick half written.
        thread = threading.Thread(target=run, name="task")
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def poll(self) -> Action | None:
        """What is left to do for a task that has ended, if one has."""
        return None if self._finished.empty() else self._finished.get()

    def wait(self) -> bool:
        """Wait for every task, and say whether there is anything for `poll` to give."""
        for thread in self._threads:
            thread.join()
        return not self._finished.empty()
