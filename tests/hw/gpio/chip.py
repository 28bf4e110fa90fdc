"""A stand-in for a Pi's GPIO chips, on which the real gpiozero and lgpio run in a child process.

The child is given `environment(folder)`, and a working folder where lgpio may leave its pipe. It
opens the pins with `pi_pins(folder)`. Any process can work the wires through `Chip(folder)`.
"""

import mmap
import os
import shutil
import struct
import subprocess
import time
from importlib.util import find_spec
from pathlib import Path

# An early kernel for the Pi 5 numbers its chips like this.
LABELS = {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}
PI_5 = 0xC04170
LINES = 54
HIGH, WRITES, FLAGS, SLACK = FIELDS = range(4)  # These are chip.cpp's `Line`.
RISING, FALLING = 1, 2
EDGE = struct.Struct("QIIII24x")  # This is the kernel's gpio_v2_line_event.


def why_not():
    """What keeps the stand-in from being used here, or "" if nothing does."""
    if not find_spec("lgpio"):
        return "lgpio is not installed: it has wheels only for Python 3.11 and 3.12 on 64-bit Linux"
    return "" if shutil.which("g++") else "g++ is not installed"


def environment(folder):
    """Build the stand-in in this empty folder, and give the environment for a child process."""
    library, source = folder / "chip.so", Path(__file__).with_suffix(".cpp")
    # A fortified build declares an `open` of its own.
    build = ["g++", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o", library, source, "-ldl"]
    subprocess.run(build, check=True)
    for number, label in LABELS.items():
        (folder / f"gpiochip{number}").write_text(label)
    (folder / "linux,revision").write_bytes(PI_5.to_bytes(4, "big"))
    (folder / "lines").write_bytes(bytes(LINES * len(FIELDS) * 8))
    for pin in range(LINES):
        os.mkfifo(folder / f"edges{pin}")
    return {**os.environ, "LD_PRELOAD": str(library), "STAND_IN_CHIP": str(folder)}


class Chip:
    def __init__(self, folder):
        self.folder = folder
        with (folder / "lines").open("r+b") as file:
            self._lines = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q", (LINES, len(FIELDS)))
        self._last_edge = 0

    def is_high(self, pin):
        return bool(self._lines[pin, HIGH])

    def writes(self, pin):
        return self._lines[pin, WRITES]

    def slack(self, pin):
        """How many seconds the thread that uses this pin may oversleep."""
        return self._lines[pin, SLACK] / 1e9

    def flip(self, pin, gaps=()):
        """Close or open a button. Its contact then changes again after each of these seconds."""
        edges = []
        self._last_edge = max(self._last_edge, time.monotonic_ns())
        for gap in (0, *gaps):
            self._last_edge += round(gap * 1e9)
            self._lines[pin, HIGH] ^= 1
            kind = RISING if self.is_high(pin) else FALLING
            edges.append(EDGE.pack(self._last_edge, kind, pin, 0, 0))
        # They are written at once, so that a busy machine cannot stretch a gap.
        (self.folder / f"edges{pin}").write_bytes(b"".join(edges))
