"""The name of a key, from the two numbers that Kivy gives for it."""

from string import ascii_uppercase, digits

from hw.key_names import CHARACTERS

_NUMBER_ROW = dict(enumerate("1234567890", start=30))
_NAMES = {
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


def key_name(code: int, place: int) -> str:
    """`code` is what the key means under the layout, and `place` is its USB scancode."""
    # A French keyboard has other signs on the number row, where a reader still types its digits.
    if place in _NUMBER_ROW:
        return _NUMBER_ROW[place]
    # Kivy's codes for the number pad and the arrows are also those of letters such as č and ę.
    is_such_a_letter = code > 127 and place in _US_KEYS
    return _NAMES[code] if code in _NAMES and not is_such_a_letter else f"Key {place}"


def us_key(place: int) -> str:
    """The letter or sign that a US keyboard has in this place, if it has one."""
    return _US_KEYS.get(place, "")
