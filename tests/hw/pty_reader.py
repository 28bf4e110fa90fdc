"""A simulator's reader behind a real serial device, for tests of the whole path."""

import os
import select
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import serial

BEAT = 0.005


@contextmanager
def pty_reader(simulator):
    """Yield the path of a port that leads to the simulator's reader.

    The simulator must be on the real clock, and keep its protocol. While it is `unplugged` the
    device is really gone. pyserial empties a port as it opens it, so lay no card before then.
    """
    pytest.importorskip("tty", reason="Windows has no pseudo-terminals")
    stop, plugged_in = threading.Event(), threading.Event()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "reader"
        thread = threading.Thread(target=_serve, args=(simulator, path, stop, plugged_in))
        thread.start()
        try:
            assert simulator.unplugged or plugged_in.wait(10), "the pty did not appear"
            yield str(path)
        finally:
            stop.set()
            thread.join()


def _serve(simulator, path, stop, plugged_in):
    while not stop.wait(BEAT):
        with (
            suppress(serial.SerialException),
            serial.serial_for_url(simulator.reader.port, timeout=0) as reader,
            _device(path) as master,
        ):
            plugged_in.set()
            while not stop.is_set():
                if select.select([master], [], [], BEAT)[0]:
                    reader.write(os.read(master, 4096))
                with suppress(BlockingIOError):
                    os.write(master, reader.read(4096))


@contextmanager
def _device(path):
    """Open a pseudo-terminal behind a fixed path, like udev's links in /dev/serial/by-id."""
    import tty

    master, slave = os.openpty()
    try:
        tty.setraw(slave)
        os.set_blocking(master, False)
        path.symlink_to(os.ttyname(slave))
        yield master
    finally:
        path.unlink(missing_ok=True)
        os.close(master)
        os.close(slave)
