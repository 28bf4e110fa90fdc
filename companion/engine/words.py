"""Splitting a line into words, with names in double quotes and comments after `#`."""

import re

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.seating import plain

_QUOTED = r'"(?:[^"]|"")*"'
_BEFORE_COMMENT = re.compile(rf'(?:{_QUOTED}|[^"#])*')
_WORD = re.compile(rf'{_QUOTED}|[^\s,;"]+')
_ITEM = re.compile(rf'(?:{_QUOTED}|[^,;\t"])+')
_NUMBER = re.compile(r"[+-]?\d+")
_DASHES = str.maketrans("−–—", "---")


def content(line: str) -> str:
    """What a line says, without its comment, its indent or any curly quotes."""
    if len(line) > limits.LINE_CHARACTERS:
        raise Unreadable(f"The line is longer than {limits.LINE_CHARACTERS:,} characters")
    line = plain(line)
    found = _BEFORE_COMMENT.match(line)
    assert found
    if line[found.end() :].startswith('"'):
        raise Unreadable("A double quote is opened and never closed")
    # A spreadsheet pads short rows with separators.
    return found.group().strip().strip(",;").strip()


class Quoted(str):
    """A word that stood in quotes, and so is a whole name."""


def words(text: str) -> list[str]:
    return [Quoted(unquoted(word)) if word[0] == '"' else word for word in _WORD.findall(text)]


def items(text: str) -> list[str]:
    """Split a list at commas, semicolons and tabs, so that an item may contain spaces."""
    return [unquoted(item.strip()) for item in _ITEM.findall(text) if item.strip()]


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def quoting(text: str, *, always: bool = False) -> str:
    """Put text in double quotes if it would not otherwise be read as a single word."""
    return '"' + text.replace('"', '""') + '"' if always or re.search(r'[\s,;#":]', text) else text


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word.translate(_DASHES)))


def number(word: str) -> int:
    if not is_number(word):
        raise Unreadable(f"{quoted(word)} is not a whole number")
    if len(word.lstrip("+-")) > limits.NUMBER_DIGITS:
        raise Unreadable(f"{quoted(word)} is too large a number")
    return int(word.translate(_DASHES))
