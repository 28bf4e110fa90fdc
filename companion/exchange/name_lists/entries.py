"""The names that were found, each as it would be entered, and whatever is doubtful about it."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import quoted
from companion.base.seating import folded
from companion.engine.setup import is_placeholder
from companion.evening.nights.teams import Names
from companion.exchange.name_lists.rows import LARGEST_TEAM

_LONGEST = limits.TYPED_NAME_CHARACTERS
_MOST_WORDS = 5
_NOT_IN_A_NAME = re.compile(
    r"\d.*[^\W\d]|[=!?@]|^(?:hi|hello|hey|dear|good \w+ing)\b"
    r"|^(?:cash|card|name|partner)$|\b(?:night|drive|list|sheet|sign.?ups?|totals?|players|names|club"
    r"|fundraiser|tournament|euchre|cribbage|thanks|(?:mon|tues|wednes|thurs|fri|satur)day)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    name: str  # No two are alike.
    side: int  # Fixed partners have the same.
    is_new: bool
    doubt: str = ""  # This is a whole sentence, and `label` is the same in a word or two.
    label: str = ""
    is_wanted: bool = True  # If not, it is left out unless the host ticks it.


def entries_of(sides: Sequence[Names], known: Iterable[str]) -> list[Entry]:
    """A known player in other capitals is that player."""
    stored = {folded(name): name for name in known}
    entries: list[Entry] = []
    taken: set[str] = set()
    for side in sides:
        first = len(entries)
        for written in side:
            entry = _entry(written, stored)
            if folded(entry.name) in taken:
                others = (_cut(entry.name, f" {number}") for number in count(2))
                other = next(name for name in others if folded(name) not in taken)
                doubt = f"{entry.name} is there twice. If it is two people, tick {other}"
                entry = Entry(stored.get(folded(other), other), 0, True, doubt, "twice", False)
            if len(side) > LARGEST_TEAM and not entry.doubt:
                entry = entry._replace(doubt=f"{side[0]} has too many partners, so each is alone")
            taken.add(folded(entry.name))
            place = first if len(side) <= LARGEST_TEAM else len(entries)
            entries.append(entry._replace(side=place, is_new=folded(entry.name) not in stored))
    return entries


def _entry(written: str, stored: dict[str, str]) -> Entry:
    if folded(written) in stored:
        return Entry(stored[folded(written)], 0, False)
    name = _cut("".join(c for c in written if c.isprintable() or c in "\u200c\u200d"))
    if is_placeholder(name.title()):
        name = name.title()
    name = stored.get(folded(name), name)
    if _NOT_IN_A_NAME.search(written) or len(written.split()) > _MOST_WORDS:
        doubt = f"{quoted(written)} does not look like a name"
        return Entry(name, 0, True, doubt, "a name?", is_wanted=False)
    if len(written) > _LONGEST:
        return Entry(name, 0, True, f"{quoted(written)} is cut to {quoted(name)}", "shortened")
    return Entry(name, 0, True)


def _cut(name: str, ending: str = "") -> str:
    """Middle names become initials before a surname loses any letters."""
    room, words = _LONGEST - len(ending), name.split()
    for at in range(1, len(words) - 1):
        if len(" ".join(words)) > room and len(words[at]) > len("Mac"):
            words[at] = words[at][0]
    if len(" ".join(words)) > room >= len(f"{words[0]} {words[-1]}"):
        words = [words[0], words[-1]]
    return " ".join(words)[:room].rstrip(" -") + ending
