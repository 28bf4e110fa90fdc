"""Lines in or above a header that are not its fields: titles, and fields with a slip in them."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from companion.base.errors import Unreadable, on_line, quoted
from companion.engine.entries import Result
from companion.engine.grammar import read_line
from companion.engine.state import Setup
from companion.engine.words import unnumbered, unwrapped, words
from companion.games import KINDS, names_of
from companion.record.header import Field, field_key, read_header
from companion.record.players import check_partners
from companion.record.titles import (
    FREE_TEXT_KEYS,
    REQUIRED,
    entry_words,
    every_key,
    every_option,
    setting_in,
    simplified,
)

# A title may begin with one of these keys too, as `Deck: blue` and `Round: final` do.
_OF_A_NIGHT = ("event", "round", "table")
_EVERYDAY_RULES = ("benny", "deck", "hands", "joker", "sixty")
_EVERYDAY_WORDS = ("bonuses", "called", "gin", "moon", "undercut", "wins")
_PLAINLY_RULES = ("highest", "lowest", "add", "subtract")
_YES_OR_NO = "yes|no|none|on|off|true|false|y|n"
_ALIKE = 0.75  # A word is a slip for another if it is at least this much like it.


class Slip(NamedTuple):
    """A line that is not obeyed. It has a key if it looks as if it was meant for that field."""

    line: int
    text: str
    key: str = ""
    value: str | None = ""  # It is None if the line could not be read at all.

    @classmethod
    def of(cls, line: str, number: int) -> "Slip":
        text = bare(line)
        return cls(number, text, *_meant_field(unnumbered(text)))

    def error(self, key: str) -> Unreadable:
        if self.value is None:
            return Unreadable(f"The '{key}:' line cannot be read", self.line)
        if key == "players" and not self.key:
            why = "names a player, and so could be a setting: put # before it if it is a title"
            return Unreadable(f"{quoted(self.text)} {why}", self.line)
        cure = f"write it in the header as '{key}: …', or put # before it if it is a title"
        return Unreadable(f"{quoted(self.text)} could be a setting: {cure}", self.line)

    def check(self, setup: Setup, given: Collection[str]) -> None:
        """Refuse the line, unless nothing is lost by passing over it."""
        if self.value is None and self.key not in given:
            raise self.error(self.key)
        # Whatever it holds, this is the name of the evening.
        if self.value is None or field_key(self.text) == "event":
            return
        with on_line(self.line):
            # One word, such as "March", is a title. So is "Result 10-7".
            first, *rest = words(unnumbered(self.text)) or [""]
            if rest and first.lower() != Result.word and is_entry(self.text, setup):
                raise Unreadable(f"{quoted(self.text)} is above the header, where a title goes")
            check_partners(self.text, setup.seating)
        said = self.text if self.key in ("", *REQUIRED) else f"{self.key} {self.value}"
        if key := setting_in(said, setup, given):
            raise self.error(key)


def bare(line: str) -> str:
    """A line without its comment. Unlike an entry, a title need not close its quotes."""
    return unwrapped(line).partition("#")[0].strip().strip(",;")


def is_a_field(line: str, other_keys: Collection[str | None] = ()) -> bool:
    """Ask this of a line above `game:`, with the keys of any other lines that are known."""
    written_key, _, value = line.strip().partition(":")
    if (key := field_key(line)) in _EVERYDAY_WORDS:
        return written_key.islower() or value.strip().lower() in _PLAINLY_RULES
    if key == "season":
        return written_key.islower() and "event" in other_keys
    if key not in (*_OF_A_NIGHT, *_EVERYDAY_RULES):
        return key is not None and key in every_key()
    if key == "event":
        return written_key.islower() or "round" in other_keys
    is_meant = written_key.islower() or (key in _OF_A_NIGHT and "event" in other_keys)
    is_a_value = re.fullmatch(rf"(?i)\s*(?:\d+|{_YES_OR_NO})\s*(?:#.*)?", value)
    return bool(is_a_value or (is_meant and re.search(r"\d", value)))


def closest_word(word: str) -> str:
    """The key or the entry that a word is, or is a slip for."""
    from difflib import get_close_matches  # Only a title needs this, so start-up skips it.

    return next(iter(get_close_matches(word, {*every_key(), *entry_words()}, 1, _ALIKE)), "")


def _meant_field(text: str) -> tuple[str, str]:
    """Find a key that is misspelt or lacks its colon: `mugins: no`, `game 25`, `dealer = Bo`."""
    names = [simplified(name) for kind in KINDS.values() for name in names_of(kind)]
    said, games = simplified(text), "|".join(names)
    begins_a_game = rf"(?:new|next|another) game\b|(?:{games})(?:[ :].+,|$)"
    if text[:1].isalpha() and re.match(begins_a_game, said):
        return "game", said
    if found := re.fullmatch(rf"(\D+?) ?([:= ]) ?(\W?\d.*|(?:{_YES_OR_NO})\W*)", said):
        labels = {simplified(option.label): option.name for option in every_option()}
        word = labels.get(found[1], found[1].replace(" ", "-"))
        key = word if found[2] == " " else closest_word(word)
        if key in every_key() and key not in (*REQUIRED, *FREE_TEXT_KEYS, "date"):
            return key, found[3]
    if found := re.fullmatch(r"(\w+)\W*(.*)", said):
        key, value = "dealer" if said.startswith("deal:") else closest_word(found[1]), found[2]
        # A word that is only like one of these needs a value of the right kind.
        fitting = {"game": games, "players": "[,;&]| and ", "dealer": r"^\w+\W*$"}
        if key in fitting and (key == found[1] or re.search(fitting[key], value)):
            return key, value
    return "", ""


def is_entry(line: str, setup: Setup) -> bool:
    try:
        return bool(read_line(line, setup))
    except Unreadable:
        return False


def read_header_with(
    slips: Sequence[Slip], fields: list[Field], entries: Sequence[str] = ()
) -> Setup:
    """Read a header, and refuse it if a slip could state anything that it does not."""
    given = {field.key for field in fields}
    for slip in slips:
        if slip.key in REQUIRED and slip.key not in given:
            raise slip.error(slip.key)
    setup = read_header(fields, entries)
    for slip in slips:
        slip.check(setup, given)
    return setup
