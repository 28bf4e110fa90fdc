"""Reading a record's file as text, and noticing the names that a wrong code page has garbled."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Unreadable, on_line, quoted
from companion.base.files import decode
from companion.record.header import field_key
from companion.record.titles import FREE_TEXT_KEYS

_BYTES_AT_ONCE = 2**16
_KEYS_OF_PLAYERS = ("players", "substitute")
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|[^#]|#(?=\d))*')
_IN_CURLY_QUOTES = re.compile(r"(?<!\w)[“„‘](.*?)[”“’](?![\w’])")
_BETWEEN_NAMES = re.compile(r'[,;:\t"]')
_BETWEEN_WORDS = re.compile(r"[ \-'’.]")
# The name of a night or a match may hold these too, as `£5 night – 1ère` does.
_SIGNS = re.compile(r"[!-@\[-`{-~£€¢–—…«»¡¿°]")


class TextFile(NamedTuple):
    text: str
    guessed_names: list[str]  # These have accents, and came from a file that is not Unicode.


def read_file(path: Path) -> TextFile:
    try:
        with path.open("rb", buffering=0) as file:
            # Asking for the whole limit at once would set that much memory aside for each file.
            data = b""
            while len(data) <= limits.FILE_BYTES and (more := file.read(_BYTES_AT_ONCE)):
                data += more
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(f"The file is larger than {limits.FILE_BYTES:,} bytes, as no record is")
    text, is_unicode = decode(data)
    return TextFile(text, [] if is_unicode else [*dict.fromkeys(_accented_names(text))])


def lines(text: str) -> list[str]:
    """Split text into lines as an editor does. `str.splitlines` also splits at other characters."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _accented_names(text: str) -> Iterator[str]:
    """Yield each name that has an accent, and refuse one that looks garbled.

    Nothing is tidied first, because the letters of DOS come out as hard spaces and curly quotes.
    """
    is_json = text.lstrip().startswith("{")
    for number, line in enumerate(lines(text), 1):
        with on_line(number):
            key = None if is_json else field_key(line)
        if key in (*_KEYS_OF_PLAYERS, *FREE_TEXT_KEYS):
            value = _BEFORE_COMMENT.findall(line.partition(":")[2])[0]
        else:
            value = line if is_json else ""
        for item in _BETWEEN_NAMES.split(_IN_CURLY_QUOTES.sub(r'"\1"', value)):
            name = item.lstrip().rstrip(" ")
            words = _BETWEEN_WORDS.split(name if key in _KEYS_OF_PLAYERS else _SIGNS.sub(" ", name))
            if not all(map(_could_be_a_word, words)):
                why = "looks garbled, and the file is not Unicode: save it as UTF-8"
                raise Unreadable(f"The name {quoted(name)} {why}", number)
            if not all(map(str.isascii, words)):
                yield name


def _could_be_a_word(word: str) -> bool:
    """Another alphabet comes out as nothing but accents, and other accents come out as signs."""
    has_a_plain_letter = any(map(str.isascii, word))
    return word.isascii() or (word.isalpha() and (has_a_plain_letter or len(word) == 1))
