"""The PN532 NFC reader in its serial (HSU) mode, which has to be asked what it sees."""

from math import inf

from hw.events import Scan
from hw.readers.driver import Driver, Look

FROM_HOST, FROM_CHIP = 0xD4, 0xD5
ACK = bytes.fromhex("00 00 FF 00 FF 00")
WAKE_UP = b"\x55\x55" + bytes(14)

NORMAL_MODE = bytes.fromhex("14 01")
# This limits the chip's retries. By default, a poll waits for ever for a card.
FEW_RETRIES = bytes.fromhex("32 05 00 01 02")
# This asks for up to two cards. If it were asked for one, the chip would hide a second card.
POLL = bytes.fromhex("4A 02 00")
# The radio field is turned off between polls. Otherwise a resting tag answers only every second
# one.
FIELD_OFF = bytes.fromhex("32 01 00")
_AFTER = {NORMAL_MODE: FEW_RETRIES, FEW_RETRIES: POLL, POLL: FIELD_OFF, FIELD_OFF: POLL}

REST = 0.04
REPLY_WITHIN = 0.5
SILENT_AFTER = 1.5
ID_SIZES = (4, 7, 10)

_START = b"\x00\xff"
_HAS_ATS = 0x20


def frame(sender: int, message: bytes) -> bytes:
    body = bytes([sender]) + message
    return b"\x00" + _START + bytes([len(body), -len(body) % 256, *body, -sum(body) % 256, 0])


class Frames:
    """Picks one sender's valid frames out of a byte stream, and drops ACK and error frames."""

    def __init__(self, sender: int) -> None:
        self._sender = sender
        self._tail = b""

    def feed(self, data: bytes) -> list[bytes]:
        """Return the messages that these bytes complete.

        Each message is a command or reply code, followed by its data.
        """
        stream = self._tail + data
        messages = []
        keep = len(stream) - 1  # The last byte may be half of a start code.
        at = 0
        while (start := stream.find(_START, at)) >= 0:
            at = start + 1
            header = stream[start + 2 : start + 4]
            if len(header) == 2 and sum(header) % 256:
                continue
            if len(header) < 2 or (end := start + header[0] + 6) > len(stream):
                # This is an unfinished frame, or noise that looks like the start of a long one.
                # Keep it for next time, but go on searching after it too.
                keep = min(keep, start)
                continue
            *body, check, postamble = stream[start + 4 : end]
            sound = (sum(body) + check) % 256 == 0 and postamble == 0
            if sound and len(body) > 1 and body[0] == self._sender:
                messages.append(bytes(body[1:]))
                at, keep = end - 1, len(stream) - 1
        self._tail = stream[keep:]
        return messages


def read_targets(data: bytes) -> Look | None:
    """Return the tags in the reply to a poll, or None if the reply is malformed."""
    if not data:
        return None
    count, rest = data[0], data[1:]
    scans = []
    for _ in range(count):
        if len(rest) < 5:
            return None
        # The tag's type (SAK) and id size follow the target's number and two bytes of ATQA.
        sak, size = rest[3:5]
        tag, rest = rest[5 : 5 + size], rest[5 + size :]
        if size not in ID_SIZES or len(tag) < size:
            return None
        # Bank cards and phones add a block (the ATS) whose first byte is its length. Skip it.
        if sak & _HAS_ATS and rest:
            rest = rest[rest[0] :]
        scans.append(Scan(tag.hex().upper()))
    return tuple(scans)


class Pn532(Driver):
    label = "PN532"
    baud = 115200
    gone_after = 0.4
    polled = True

    def __init__(self) -> None:
        self._frames = Frames(FROM_CHIP)
        self._command = NORMAL_MODE
        self._awaiting_reply = False
        self._due = -inf
        self._last_reply = -inf

    def request(self, now: float) -> bytes:
        if now < self._due:
            return b""
        lead = b""
        if self._awaiting_reply:
            # No reply came, so the chip may have lost power and its settings. Send an ACK, which
            # cancels the command, and set the chip up again.
            lead, self._command = ACK, NORMAL_MODE
        if self._command == NORMAL_MODE:
            lead += WAKE_UP
        self._awaiting_reply, self._due = True, now + REPLY_WITHIN
        return lead + frame(FROM_HOST, self._command)

    def receive(self, data: bytes, now: float) -> list[Look]:
        looks = []
        for reply in self._frames.feed(data):
            code = reply[0] - 1
            if code == POLL[0] and (look := read_targets(reply[1:])) is not None:
                looks.append(look)
            if self._awaiting_reply and code == self._command[0]:
                self._awaiting_reply, self._last_reply = False, now
                self._due = now + REST if self._command == FIELD_OFF else now
                self._command = _AFTER[self._command]
        return looks

    def answering(self, now: float) -> bool:
        return now - self._last_reply < SILENT_AFTER
