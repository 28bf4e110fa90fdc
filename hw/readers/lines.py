"""Readers that send a line of text for each card: barcode scanners, Arduinos and Parallax."""

import re
from math import inf

from hw.events import Scan, Unread
from hw.readers.driver import Driver, Look
from hw.readers.line_text import BLOCK_BYTES, MAX_LINE, Reading, read_with_label, text_of

STALE_AFTER = 2.0
SAME_REPORT = 0.3
"""Lines that come less than this many seconds apart may be parts of one report on one card."""
MOST_SHOWN = 80

_LINE_END = re.compile(rb"[\r\n]")
_DUMP_HEADING = re.compile(rb"\b(?:page|block)s? *#?\d|\b(?:page|block|data)s? *:\s*$", re.I)
_DUMP_ROW_BYTES = (4, BLOCK_BYTES)  # These are the sizes of an NTAG's page and a Classic's block.


def unread(line: bytes, why: str = "Not a card") -> Unread:
    """Describe a line that names no card, in text that is short and safe to show anywhere."""
    text = text_of(line).replace("\t", " ")
    plain = "".join(c if c.isprintable() and c != "\ufffd" else "?" for c in text)
    if 3 * (plain.count("?") - text.count("?")) > len(plain):
        why = "Garbled, so check the speed"
    return Unread(plain if len(plain) <= MOST_SHOWN else plain[: MOST_SHOWN - 1] + "…", why)


class Lines(Driver):
    label = "Line reader"
    baud = 9600
    # Many sketches wait a second after each report, and then repeat a resting card. Finding the
    # card and printing the report can add 0.4 seconds at 9600 baud.
    gone_after = 1.6
    start_up = 2.0  # An Arduino restarts when its port is opened.

    def __init__(self) -> None:
        self._unfinished = b""
        self._too_long = False
        self._last_heard = 0.0
        self._in_dump_at = -inf
        self._last_read: tuple[Reading, float] | None = None
        self.unread: list[Unread] = []

    def receive(self, data: bytes, now: float) -> list[Look]:
        self.unread = []
        if not data:
            # An unfinished line is dropped after a silence. Otherwise one stray byte would spoil
            # the next card, however much later that came.
            if now - self._last_heard > STALE_AFTER:
                if text_of(self._unfinished):
                    self.unread.append(unread(self._unfinished, "No line ending"))
                self._unfinished, self._too_long = b"", False
            return []
        self._last_heard = now
        looks: list[Look] = []
        *endings, rest = _LINE_END.split(data)
        for ending in endings:
            self._extend(ending)
            line, self._unfinished, self._too_long = self._unfinished, b"", False
            if not text_of(line):
                continue
            if scan := self._read(line, now):
                looks.append((scan,))
            else:
                self.unread.append(unread(line))
        self._extend(rest)
        return looks

    def _extend(self, piece: bytes) -> None:
        """Add to the unfinished line. One that is too long is reported once, and is not kept."""
        if self._too_long:
            return
        self._unfinished += piece
        if len(self._unfinished) > MAX_LINE:
            self.unread.append(unread(self._unfinished, "Too long"))
            self._unfinished, self._too_long = b"", True

    def _read(self, line: bytes, now: float) -> Scan | None:
        """Read a line in the light of those just before it."""
        reading = read_with_label(line)
        in_dump = now - self._in_dump_at < SAME_REPORT
        if reading is None or (in_dump and _may_be_a_dump_row(reading)):
            self._in_dump_at = now if reading or _DUMP_HEADING.search(line) else -inf
            return None
        self._in_dump_at = -inf
        if self._last_read:
            earlier, at = self._last_read
            if now - at < SAME_REPORT and _is_one_id_in_two_bases(earlier, reading):
                return None
        self._last_read = reading, now
        return reading.scan


def _may_be_a_dump_row(reading: Reading) -> bool:
    """A page of memory looks just like a bare id, so only the heading above it tells them apart."""
    return not reading.label and len(reading.scan.tag or "") / 2 in _DUMP_ROW_BYTES


def _is_one_id_in_two_bases(one: Reading, other: Reading) -> bool:
    """Some sketches print an id in hex and again in decimal, with its bytes in either order."""
    first, second = one.scan.tag, other.scan.tag
    if not (first and second) or first == second or one.label == other.label:
        return False
    for in_hex, in_decimal in ((first, second), (second, first)):
        raw = bytes.fromhex("0" * (len(in_hex) % 2) + in_hex)
        numbers = int.from_bytes(raw, "big"), int.from_bytes(raw, "little")
        if in_decimal.isdigit() and int(in_decimal) in numbers:
            return True
    return False
