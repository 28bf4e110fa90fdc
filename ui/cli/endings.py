"""Ending a command that is cut short with at most one line and a fitting status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

FAILED = 2
INTERRUPTED = 130  # A shell gives this status to a program that Ctrl-C has ended.


@contextmanager
def ending_plainly() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        stop("Interrupted", INTERRUPTED)
    except OSError as error:
        _stop_for(error)
    except SystemExit as leaving:
        # Rich answers a closed pipe by leaving in silence with 1, which here means "no".
        if leaving.code == 1 and isinstance(leaving.__context__, BrokenPipeError):
            _stop_for(leaving.__context__)
        raise


def _stop_for(error: OSError) -> NoReturn:
    if isinstance(error, BrokenPipeError):
        _leave(FAILED)  # Whoever was reading, such as `head`, has seen enough, and needs no reason.
    where = repr(str(error.filename)) if error.filename else "Input or output failed"
    stop(f"{where}: {error.strerror or error}", FAILED)


def stop(reason: str, status: int) -> NoReturn:
    with suppress(OSError):
        click.echo(reason, err=True)
    _leave(status)


def _leave(status: int) -> NoReturn:
    # Python flushes both streams as it ends, and would fail again on what they still hold.
    sys.stdout = sys.stderr = None
    sys.exit(status)
