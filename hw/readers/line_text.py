"""What one line of text from a reader says: a card's name, a tag's id, or neither.

Enrolled tags are stored as they are spelt here, so the spelling of an id must never change.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.errors import Unreadable
from hw.events import Scan

MAX_LINE = 128
BLOCK_BYTES = 16  # A block of a Mifare Classic's memory is this long.

_FLAGS = re.ASCII | re.IGNORECASE

# The ways to write an id. Each allows only one mark between bare bytes, because a wider gap sets
# off the page number or the text column of a memory dump.
_PADDED = re.compile(r"(?:0x)?[0-9a-f]{2}(?:[ :-]?(?:0x)?[0-9a-f]{2}){3,15}", _FLAGS)
_UNPADDED = re.compile(
    r"(?:0x)?[0-9a-f]{1,2}(?:(?:[ :-]|, ?|[ :,-]*0x)[0-9a-f]{1,2}){3,15}", _FLAGS
)
_DECIMAL_BYTES = re.compile(r"\d{1,3}(?:(?:[ :-]|, ?)\d{1,3}){3,9}", _FLAGS)
_DECIMAL = re.compile(r"\d{5,32}", _FLAGS)
# This is hex with its leading zeros dropped. It needs a digit, or "faded" would be an id.
_RUN_TOGETHER = re.compile(r"(?:0x)?(?=[a-f]*\d)[1-9a-f][0-9a-f]{4,31}", _FLAGS)

# A scanner can be set to say first what kind of code it read: ]Q1 is a QR code.
_KIND_OF_CODE = re.compile(r"\A\][a-z][0-9a-z]", _FLAGS)
_LABEL_END = re.compile(r"\s*[:=#>]\s*|\s+")
_SAYS_UID = re.compile(r"[a-z ]*uid[a-z ]*:\s*", _FLAGS)
_SAYS_CARD = re.compile(r"id\b|tag|card|nfc|serial|code|found|read|scan|detect", _FLAGS)
_SAYS_SOMETHING_ELSE = re.compile(
    r"""
    (?<![a-z])
    (?: block | page | sector | data | key (?!\ ?(?:fob|card|tag)) [ab]? | in\ dec | seems
      | firmware | version | len | length | size | sak | atqa | baud | mac | address
      | heap | memory | time | uptime | millis | count | counter | error
    ) s? (?![a-z])
    """,
    _FLAGS | re.VERBOSE,
)
# A label with bytes in it is really the start of a memory dump or of a damaged id.
_HOLDS_BYTES = re.compile(r"(?:\b(?:0x)?[0-9a-f]{2}[ :-]+){4}|:[0-9a-f]{2}:", _FLAGS)
_HAS_A_WORD = re.compile(r"[^\W\d_a-fA-FxX]")


class Reading(NamedTuple):
    """What a line names, and the words that came before it."""

    scan: Scan
    label: str = ""


def read_line(line: bytes | str) -> Scan | None:
    """Read the card or the tag's id on a line. Return None for any other line."""
    reading = read_with_label(line)
    return reading.scan if reading else None


def read_with_label(line: bytes | str) -> Reading | None:
    if len(line) > MAX_LINE:
        return None
    text = _KIND_OF_CODE.sub("", text_of(line))
    for label, rest in _ways_to_split(text):
        if tag := _spelling(rest):
            is_block = len(re.split(r"[ ,]+", rest)) == BLOCK_BYTES
            if is_block and not _SAYS_UID.fullmatch(label):
                return None
            return Reading(Scan(tag), label)
    try:
        return Reading(Scan(None, Card.parse(text, joker=True)))
    except Unreadable:
        return None


def text_of(line: bytes | str) -> str:
    """Decode a line, without the spaces and framing characters that readers put round it."""
    text = line.decode("utf-8-sig", errors="replace") if isinstance(line, bytes) else line
    return text.strip(" \t\r\n\0\2\3")


def _ways_to_split(text: str) -> Iterator[tuple[str, str]]:
    """Yield each label that the line may begin with and the rest of it, shortest label first."""
    yield "", text
    for mark in _LABEL_END.finditer(text):
        label, rest = text[: mark.end()], text[mark.end() :]
        if _may_label_an_id(label):
            # Python sketches print an id as a list, and others leave a mark after the last byte.
            yield label, re.sub("['\"]", "", rest).strip("[]{} ,;:-")


def _may_label_an_id(label: str) -> bool:
    if _SAYS_UID.fullmatch(label):
        return True
    words = " ".join(label.split())
    damaged = "\ufffd" in words or not words.isprintable()
    if damaged or _SAYS_SOMETHING_ELSE.search(words) or _HOLDS_BYTES.search(words):
        return False
    if words.endswith((":", "=", "#", ">")):
        return bool(_HAS_A_WORD.search(words))
    # With no mark after them, only plain words about a card will do. Boards print lines such as
    # "entry 0x400806b4" as they start.
    return bool(_SAYS_CARD.search(words)) and not re.search(r"[\d:=]", words)


def _spelling(text: str) -> str | None:
    """Spell an id as it is stored: bytes as pairs of hex digits, and one number as it was sent."""
    if _PADDED.fullmatch(text) or _DECIMAL.fullmatch(text) or _RUN_TOGETHER.fullmatch(text):
        return re.sub("0X|[ :-]", "", text.upper())
    if _UNPADDED.fullmatch(text):
        return "".join(byte.zfill(2) for byte in re.sub("0X|[ :,-]", " ", text.upper()).split())
    if _DECIMAL_BYTES.fullmatch(text):
        values = [int(byte) for byte in re.findall(r"\d+", text)]
        return bytes(values).hex().upper() if max(values) <= 0xFF else None
    return None
