"""The keys that a keyboard sends, and what a reader meant by a line of them.

A reader does not know the computer's layout. It comes set to strike the keys that a US keyboard has
for its text, but it can be set to another layout. So a line is read both by what it typed and by
where its keys are.
"""

from dataclasses import dataclass

from hw.events import Scan
from hw.readers.line_text import read_line


@dataclass(eq=False)
class Stroke:
    """A key going down or coming up, at some time from `earliest` to `latest`."""

    key: str
    down: bool
    earliest: float
    latest: float
    repeat: bool = False  # The key is being held, and the keyboard has sent it again.
    text: str = ""
    us_key: str = ""  # This is the letter or sign that a US keyboard has in the same place.
    shifted: bool = False
    on_pad: bool = False  # It is a key of a number pad.

    @property
    def character(self) -> str:
        """The letter, digit or sign that the key is named after."""
        if self.key == "Space":
            return " "
        return self.key if len(self.key) == 1 else ""

    @property
    def us_character(self) -> str:
        # A colon is the only sign in an id that needs Shift.
        return ":" if self.shifted and self.us_key == ";" else self.us_key or self.character

    @property
    def types(self) -> bool:
        return self.down and not self.repeat and bool(self.text or self.us_character)


@dataclass(frozen=True)
class TypedLine:
    strokes: list[Stroke]
    is_ended: bool  # Enter or Tab came after it.

    @property
    def text(self) -> str:
        """What the keys typed. With Num Lock off, the number pad types nothing by itself."""
        return "".join(stroke.text or stroke.us_character for stroke in self.strokes)

    @property
    def has_small_letters(self) -> bool:
        """A letter with Shift is a capital, although Caps Lock types it small."""
        letters = (stroke for stroke in self.strokes if not stroke.key.isdigit())
        return any(letter.text.islower() and not letter.shifted for letter in letters)

    @property
    def has_a_prefix(self) -> bool:
        """Whether it begins as ]Q1 does, with which a scanner says what kind of code it read."""
        return "]" in (self.strokes[0].text, self.strokes[0].us_character)

    @property
    def follows_layout(self) -> bool | None:
        """Whether the reader is set to the computer's layout, if this line shows that."""
        if self._by_text is None:
            return False if self._by_place else None
        # A French keyboard needs Shift for a digit, and a US one types a sign with it.
        shifts_a_digit = any(stroke.shifted and stroke.text.isdigit() for stroke in self.strokes)
        return True if shifts_a_digit or self._by_place is None else None

    def scan(self, *, follows_layout: bool = False) -> Scan | None:
        """A French keyboard swaps A and Q, so only `follows_layout` tells an ace from a queen."""
        by_text, by_place = self._by_text, self._by_place
        if by_text and by_text.card and by_place and not follows_layout:
            return by_place
        # Decks have been enrolled under these spellings of their ids, tried in this order.
        by_name = _read("".join(stroke.character or stroke.text for stroke in self.strokes))
        return by_text or (by_name if by_name and by_name.tag else by_place)

    @property
    def _by_text(self) -> Scan | None:
        return _read(self.text)

    @property
    def _by_place(self) -> Scan | None:
        return _read("".join(stroke.us_character or stroke.text for stroke in self.strokes))


def _read(text: str) -> Scan | None:
    return read_line(text.encode(errors="replace"))
