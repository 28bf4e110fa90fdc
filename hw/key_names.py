"""The names of a keyboard's keys. A key of the number pad has the name of its twin."""

from string import ascii_uppercase, digits

from companion.base.errors import Unreadable, quoted

ARROWS = ("Up", "Down", "Left", "Right")
SHIFTS = ("Left Shift", "Right Shift")
ALTS = ("Left Alt", "Right Alt")
CTRLS = ("Left Ctrl", "Right Ctrl")
CMDS = ("Key 227", "Key 231")  # These are a Mac's, and have only their places for names.
MODIFIERS = (*SHIFTS, *ALTS, *CTRLS)
COMMANDS = (
    *("Enter", "Tab", "Escape", "Backspace", "Insert", "Delete"),
    *("Home", "End", "Page Up", "Page Down", *ARROWS),
    *(f"F{number}" for number in range(1, 16)),
)
"""These keys type nothing, and change no other key."""
CHARACTERS = (*digits, *ascii_uppercase, *"+-*/.,;'=[]\\`")

_BY_SPELLING = {
    name.replace(" ", "").lower(): name for name in (*CHARACTERS, "Space", *COMMANDS, *MODIFIERS)
}
_NUMBER_ROW = dict(enumerate("1234567890", start=30))
_NUMBER_PAD = range(83, 100)
_BY_CODE = {
    **{ord(character.lower()): character for character in CHARACTERS},
    8: "Backspace",
    9: "Tab",
    13: "Enter",
    27: "Escape",
    32: "Space",
    127: "Delete",
    **dict(enumerate((*digits, *"./*-+", "Enter"), start=256)),  # These are on the number pad.
    **dict(enumerate(("Up", "Down", "Right", "Left", "Insert", "Home", "End"), start=273)),
    280: "Page Up",
    281: "Page Down",
    **{281 + number: f"F{number}" for number in range(1, 16)},
    303: "Right Shift",
    304: "Left Shift",
    305: "Left Ctrl",
    306: "Right Ctrl",
    307: "Right Alt",
    308: "Left Alt",
}
_US_KEYS = {
    **dict(enumerate(ascii_uppercase, start=4)),
    **dict(enumerate("-=[]\\\\;'`,./", start=45)),
}


def key_named(text: str) -> str:
    """Read a key's name in any case, with or without its space."""
    try:
        return _BY_SPELLING[text.replace(" ", "").lower()]
    except KeyError:
        examples = '"A", "7", "Space", "Enter", "Up", "F1" or "Left Ctrl"'
        raise Unreadable(f"{quoted(text)} is not a key: write one as {examples}") from None


def key_name(code: int, place: int) -> str:
    """`code` is what the key means under the layout, and `place` is its USB scancode."""
    # A French keyboard has other signs on the number row, where a reader still types its digits.
    if place in _NUMBER_ROW:
        return _NUMBER_ROW[place]
    # Kivy's codes for the number pad and the arrows are also those of letters such as č and ę.
    is_such_a_letter = code > 127 and place in _US_KEYS
    return _BY_CODE[code] if code in _BY_CODE and not is_such_a_letter else f"Key {place}"


def is_on_the_pad(place: int) -> bool:
    return place in _NUMBER_PAD


def us_key(place: int) -> str:
    """The letter or sign that a US keyboard has in this place, if it has one."""
    return _US_KEYS.get(place, "")
