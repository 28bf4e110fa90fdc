"""The names of a keyboard's keys. A key of the number pad has the name of its twin."""

from string import ascii_uppercase, digits

from companion.base.errors import Unreadable, quoted

ARROWS = ("Up", "Down", "Left", "Right")
SHIFTS = ("Left Shift", "Right Shift")
ALTS = ("Left Alt", "Right Alt")
MODIFIERS = (*SHIFTS, *ALTS, "Left Ctrl", "Right Ctrl")
COMMANDS = (
    *("Enter", "Tab", "Escape", "Backspace", "Insert", "Delete"),
    *("Home", "End", "Page Up", "Page Down", *ARROWS),
    *(f"F{number}" for number in range(1, 16)),
)
"""These keys type nothing, and change no other key."""
CHARACTERS = (*digits, *ascii_uppercase, *"+-*/.,;'=[]\\`")

_NAMES = {
    name.replace(" ", "").lower(): name for name in (*CHARACTERS, "Space", *COMMANDS, *MODIFIERS)
}


def key_named(text: str) -> str:
    """Read a key's name in any case, with or without its space."""
    try:
        return _NAMES[text.replace(" ", "").lower()]
    except KeyError:
        examples = '"A", "7", "Space", "Enter", "Up", "F1" or "Left Ctrl"'
        raise Unreadable(f"{quoted(text)} is not a key: write one as {examples}") from None
