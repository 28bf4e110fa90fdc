"""Sharing a long job among the processor's cores. Python's threads would all use one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from ui.app.collector import put_off_collection

T = TypeVar("T")
R = TypeVar("R")

FEWEST_SHARED = 500  # Starting the helpers takes as long as this many records do.
_AT_A_TIME = 50
_MOST_HELPERS = 3  # More would only get ahead of the one process that writes.


@contextmanager
def on_all_cores(work: Callable[[T], R], items: Sequence[T]) -> Iterator[Iterator[R]]:
    """Give what `map` would, in the same order."""
    helpers = min(os.cpu_count() or 1, _MOST_HELPERS)
    if helpers == 1 or len(items) < FEWEST_SHARED:
        yield map(work, items)
        return
    # A forked process would share this one's open database.
    pool = ProcessPoolExecutor(helpers, multiprocessing.get_context("spawn"), _start_helper)
    try:
        yield pool.map(work, items, chunksize=_AT_A_TIME)
    except BrokenProcessPool as error:
        raise OSError("A process that was reading the files was stopped") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_helper() -> None:
    put_off_collection()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The command itself answers Ctrl-C.
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A command that is killed cannot tell its helpers, which would wait for work for ever."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
