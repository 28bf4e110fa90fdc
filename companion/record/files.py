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


def read_bytes(path: Path, most: int, cure: str) -> bytes:
    """`cure` ends the message for a file that is too large."""
    try:
        with path.open("rb", buffering=0) as file:
            # Asking for the whole limit at once would set that much memory aside for each file.
            data = bytearray()
            while len(data) <= most and (more := file.read(_BYTES_AT_ONCE)):
                data += more
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror}") from None
    if len(data) > most:
        raise Unreadable(f"The file is larger than {most:,} bytes{cure}")
    return bytes(data)


def read_file(path: Path) -> TextFile:
    data = read_bytes(path, limits.FILE_BYTES, ", as no record is")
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
            with on_line(number):
                if check_spelling(name, has_signs=key not in _KEYS_OF_PLAYERS):
                    yield name


def check_spelling(name: str, *, has_signs: bool = False) -> bool:
    """Refuse a name from a file that is not Unicode if it is garbled. Say if it has an accent."""
    words = _BETWEEN_WORDS.split(_SIGNS.sub(" ", name) if has_signs else name)
    if not all(map(_could_be_a_word, words)):
        why = "looks garbled, and the file is not Unicode: save it as UTF-8"
        raise Unreadable(f"The name {quoted(name)} {why}")
    return not all(map(str.isascii, words))


def _could_be_a_word(word: str) -> bool:
    """Another alphabet comes out as nothing but accents, and other accents come out as signs."""
    has_a_plain_letter = any(map(str.isascii, word))
    return word.isascii() or (word.isalpha() and (has_a_plain_letter or len(word) == 1))
