"""What `companion doctor` looks at. No check changes anything, or disturbs a running app."""

from __future__ import annotations

import os
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from hw.gpio.pins import is_pi
from ui.app.display import on_console


class Verdict(Enum):
    OK = "ok"
    ABSENT = "--"
    FAILED = "FAIL"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    detail: str
    cure: str = ""


def ok(detail: str) -> Finding:
    return Finding(Verdict.OK, detail)


def absent(detail: str) -> Finding:
    """Report that an optional part is not there, or that a check does not apply."""
    return Finding(Verdict.ABSENT, detail)


def failed(detail: str, cure: str) -> Finding:
    return Finding(Verdict.FAILED, detail, cure)


@dataclass(frozen=True)
class Machine:
    """The computer, as /dev, /proc and /sys under `root` describe it."""

    root: Path = Path("/")

    @property
    def is_pi(self) -> bool:
        return is_pi(self.root / "proc/device-tree/model")

    @property
    def on_console(self) -> bool:
        """Whether the app would drive the display itself, with no desktop between."""
        return on_console(pi=self.is_pi)

    def read(self, path: str | Path) -> str:
        """Return a file's text, or an empty string if it is missing or cannot be read."""
        try:
            return (self.root / path).read_text("utf-8", "replace").strip()
        except OSError:
            return ""

    def find(self, pattern: str) -> list[Path]:
        return sorted(self.root.glob(pattern))

    def may_use(self, path: Path) -> bool:
        return os.access(path, os.R_OK | os.W_OK)
