"""Readers that send a line of text for each card: barcode scanners, Arduinos and Parallax."""

import re

from companion.base.cards import Card
from companion.base.errors import Unreadable
from hw.events import Scan
from hw.readers.driver import Driver, Look

MAX_LINE = 128
STALE_AFTER = 2.0

_LINE_END = re.compile(rb"[\r\n]")
_ID = re.compile(
    r"""
    (?: (?: [a-z ]* uid [a-z ]* | in\ hex ) : \s* )?
    # One mark at most between bytes: a wider gap sets off the page number of a memory dump.
    (?P<id> (?:0x)? [0-9a-f]{2} (?: [ :-]? (?:0x)? [0-9a-f]{2} ){3,15} )
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def read_line(line: bytes) -> Scan | None:
    """Read the card or tag id on a line. Return None for a banner, a decimal id or a bad line."""
    text = line.decode("utf-8-sig", errors="replace").strip(" \t\0\2\3")
    if match := _ID.fullmatch(text):
        return Scan(re.sub("0X|[ :-]", "", match["id"].upper()))
    try:
        return Scan(None, Card.parse(text))
    except Unreadable:
        return None


class Lines(Driver):
    label = "Line reader"
    baud = 9600
    gone_after = 1.0
    start_up = 2.0  # An Arduino restarts when its port is opened.

    def __init__(self) -> None:
        self._unfinished = b""
        self._last_heard = 0.0

    def receive(self, data: bytes, now: float) -> list[Look]:
        if not data:
            # An unfinished line is dropped after a silence. Otherwise one stray byte would spoil
            # the next card, however much later that came.
            if now - self._last_heard > STALE_AFTER:
                self._unfinished = b""
            return []
        self._last_heard = now
        *lines, rest = _LINE_END.split(self._unfinished + data)
        # Keeping one byte over the limit bounds memory, and still marks the line as too long.
        self._unfinished = rest[: MAX_LINE + 1]
        scans = (read_line(line) for line in lines if 0 < len(line) <= MAX_LINE)
        return [(scan,) for scan in scans if scan]
