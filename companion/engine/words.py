"""Splitting a line into words, with names in double quotes and comments after `#`."""

import re

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.seating import visible

_QUOTED = r'"(?:[^"]|"")*"'
_BEFORE_COMMENT = re.compile(rf'(?:{_QUOTED}|[^"#])*')
_WORD = re.compile(rf'{_QUOTED}|[^\s,;"]+')
_ITEM = re.compile(rf'(?:{_QUOTED}|[^,;\t"])+')
_NUMBER = re.compile(r"[+-]?\d+")
_DASHES = str.maketrans("−–—", "---")
# A spreadsheet puts quotes round a cell that holds a comma or a quote. A row number may come first.
_CELL = re.compile(rf"[\ufeff\s,;]*(?:\d+[,;\t])?({_QUOTED})[\s,;]*")
# Some put quotes round every cell.
_KEY_CELL = re.compile(r'^"([\w -]+:) ?"(?=[,;\t])')
_EMPTY_CELLS = re.compile(r'(?:[,;\t]"")+$')
_BULLET = r"[-–—*+>`•◦▪▫‣⁃·●○■\uf0b7\uf0a7]+"
_LIST_MARK = re.compile(rf"^(?:{_BULLET}|\(?(?:\d+\.?|[a-z])\)|\d+[.:](?!\d))[\s,;]*")
_BARE_NUMBER = re.compile(r"^\d+[\s,;\-–—]+(?=[^\W\d])")


def content(line: str) -> str:
    """What a line says, without its comment, its indent, its list mark or any curly quotes."""
    return without_comment(unwrapped(line))


def unwrapped(line: str) -> str:
    """A line without what a list or a spreadsheet has put round it."""
    if len(line) > limits.LINE_CHARACTERS:
        raise Unreadable(f"The line is longer than {limits.LINE_CHARACTERS:,} characters")
    if '"' in line:
        line = _EMPTY_CELLS.sub("", _KEY_CELL.sub(r"\1", line))
        if cell := _CELL.fullmatch(line):
            line = unquoted(cell[1])
    line = visible(line).strip().lstrip(",; \t")
    return _LIST_MARK.sub("", line, count=1)


def without_comment(line: str) -> str:
    found = _BEFORE_COMMENT.match(line)
    assert found
    if line[found.end() :].startswith('"'):
        raise Unreadable("A double quote is opened and never closed")
    # A spreadsheet pads short rows with separators.
    return found.group().strip().strip(",;").strip()


def unnumbered(text: str) -> str:
    """Drop a bare number before a line of a record. `content` keeps it: it could be a card."""
    return _BARE_NUMBER.sub("", text, count=1)


class Quoted(str):
    """A word that stood in quotes, and so is a whole name."""


def words(text: str) -> list[str]:
    return [Quoted(unquoted(word)) if word[0] == '"' else word for word in _WORD.findall(text)]


def items(text: str) -> list[str]:
    """Split a list at commas, semicolons and tabs, so that an item may contain spaces."""
    return [unquoted(item.strip()) for item in _ITEM.findall(text) if item.strip()]


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if '"' in text and re.fullmatch(_QUOTED, text) else text


def quoting(text: str, *, always: bool = False) -> str:
    """Put text in double quotes if it would not otherwise be read as a single word."""
    return '"' + text.replace('"', '""') + '"' if always or re.search(r'[\s,;#":]', text) else text


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word.translate(_DASHES)))


def number(word: str) -> int:
    if not is_number(word):
        raise Unreadable(f"{quoted(word)} is not a whole number")
    figures = word.translate(_DASHES)
    if len(figures.lstrip("+-")) > limits.NUMBER_DIGITS:
        raise Unreadable(f"{quoted(word)} is too large a number")
    return int(figures)
