"""A header that arrives a line at a time, among the entries of other games."""

import re
from contextlib import suppress

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed
from companion.engine.state import Setup
from companion.engine.words import unnumbered, unwrapped
from companion.record.header import Field, field_key, read_field, read_header
from companion.record.slips import Slip, bare, closest_word, is_a_field, is_entry
from companion.record.titles import REQUIRED, entry_words, every_key, setting_in

# Lines beyond this number are dropped, so that endless input cannot fill memory.
_MOST_LINES = 50


def starts_as_an_entry(line: str) -> bool:
    first = re.match(r'"?(\w+)(?![\w:])', unnumbered(unwrapped(line)))
    return bool(first and first[1].lower() in entry_words())


def _keys(fields: list[Field], slips: list[Slip]) -> set[str]:
    return {field.key for field in fields} | {slip.key for slip in slips}


class TypedHeader:
    """Gathers a header's lines. After `close`, later lines add to it until a new one begins."""

    def __init__(self) -> None:
        self._fields: list[Field] = []
        self._slips: list[Slip] = []
        self._closed_fields: list[Field] = []
        self._closed_slips: list[Slip] = []

    def take(self, line: str, number: int, open_game: Setup | None) -> bool:
        """Keep the line if it is a field, and say whether it was.

        Any other line that is not meant as an entry is an error. It is kept too, so that no game
        starts without a setting that it could be.
        """
        if self._is_a_field(line) and (field := read_field(line, number)):
            if len(self._fields) < _MOST_LINES:
                self._fields.append(field)
            return True
        if self.has_news:
            with suppress(Unreadable):
                open_game = read_header(self._whole()[0])
        if not re.search(r"\w", bare(line)) or (open_game and is_entry(line, open_game)):
            return False
        slip = Slip.of(line, number)
        first_word = re.split("[ ,;:]", unnumbered(slip.text))[0].lower()
        if not slip.key and closest_word(first_word) in entry_words():
            return False
        # Below a whole header, a line with no more than a name in it is a try at the first entry.
        is_harmless = (
            open_game
            and self.is_complete
            and setting_in(slip.text, open_game, ()) in (None, "players")
        )
        if slip.key or not is_harmless:
            self._keep_slip(slip)
        if slip.key:
            raise slip.error(slip.key)
        entries = f" The entries are {listed(open_game.kind.vocabulary)}." if open_game else ""
        what = "It is neither an entry nor a line of a header"
        raise Unreadable(f"Passed over {quoted(slip.text)}. {what}.{entries} Put # before a title")

    def lose(self, line: str, number: int) -> None:
        """Note a line that could not be read. If it was a field, no game can start without it."""
        line = line[: limits.LINE_CHARACTERS]
        if (key := field_key(line)) and key in every_key() and self._is_a_field(line):
            self._keep_slip(Slip(number, line, key, None))

    def _keep_slip(self, slip: Slip) -> None:
        if len(self._slips) < _MOST_LINES:
            self._slips.append(slip)

    def _is_a_field(self, line: str) -> bool:
        # Below `game:` or `players:`, an unknown key is a mistake in the header, and not a title.
        return any(field.key in REQUIRED for field in self._fields) or is_a_field(line)

    @property
    def has_news(self) -> bool:
        return bool(self._fields or self._slips)

    @property
    def is_for_a_game(self) -> bool:
        return not _keys(*self._whole()).isdisjoint(REQUIRED)

    @property
    def is_complete(self) -> bool:
        return _keys(*self._whole()).issuperset(REQUIRED)

    def close(self) -> tuple[list[Field], list[Slip]]:
        """Return the header so far, and keep it for any later lines to add to."""
        self._closed_fields, self._closed_slips = whole = self._whole()
        self._fields, self._slips = [], []
        return whole

    @property
    def adds_to_the_last(self) -> bool:
        return bool(self._closed_fields) and _keys(self._fields, self._slips).isdisjoint(REQUIRED)

    def _whole(self) -> tuple[list[Field], list[Slip]]:
        if not self.adds_to_the_last:
            return self._fields, self._slips
        fields, slips = self._closed_fields + self._fields, self._closed_slips + self._slips
        return fields[:_MOST_LINES], slips[:_MOST_LINES]
