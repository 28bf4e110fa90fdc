"""Reading the text of a configuration file: what each key may hold, and what is said if not."""

import re
import tomllib
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from companion.base.errors import Unreadable, quoted
from companion.base.files import decode
from companion.base.seating import visible
from hw.events import MAX_SEATS
from hw.key_names import key_named
from hw.readers import KINDS

# Every key and list that a file can have comes to under fifty dots and brackets.
MAX_DOTS_AND_BRACKETS = 200

_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*""")

_Pin = Annotated[int, Meta(ge=0, le=27)]
_KeyNames = str | tuple[str, ...] | Literal[False]
_A_PIN = "a pin is a GPIO number from 4 to 27, without quotes"
_A_KEY = 'a key is named in quotes, such as "7" or "Space"'


class _Setting(NamedTuple):
    shape: object  # This is the type that msgspec holds the file's value to.
    complaint: str
    meaning: Callable[[Any], object] = lambda value: value


def _none_for(word: object) -> Callable[[object], object]:
    """TOML has no null, so a word or `false` stands for it."""
    return lambda value: None if type(value) is type(word) and value == word else value


def _button_keys(names: _KeyNames) -> tuple[str, ...]:
    return tuple(map(key_named, [names] if isinstance(names, str) else names or ()))


def _seat_keys(seats: tuple[_KeyNames, ...]) -> tuple[tuple[str, ...], ...]:
    keys = tuple(map(_button_keys, seats))
    if not all(keys):
        raise Unreadable("every seat in the list needs a key")
    return keys


_PIN = _Setting(_Pin | Literal[False], _A_PIN, _none_for(False))
_SEAT_PINS = _Setting(
    Annotated[tuple[_Pin, ...], Meta(max_length=MAX_SEATS)],
    f"must be a list of up to {MAX_SEATS} pins, such as [5, 6]: {_A_PIN}",
)
_BUTTON_KEYS = _Setting(_KeyNames, _A_KEY, _button_keys)
_PROTOCOLS = (*KINDS, "none")

_SECTIONS = {
    "buttons": {"seats": _SEAT_PINS, "next": _PIN, "undo": _PIN},
    "lights": {"seats": _SEAT_PINS},
    "buzzer": {"pin": _PIN},
    "reader": {
        "protocol": _Setting(
            Literal[_PROTOCOLS],
            "must be one of " + ", ".join(f'"{name}"' for name in _PROTOCOLS),
            _none_for("none"),
        ),
        "port": _Setting(
            Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]+\Z")],
            'must be the name of a port, such as "/dev/ttyUSB0"',
        ),
        "baud": _Setting(
            Annotated[int, Meta(ge=300, le=4_000_000)],
            "must be a number from 300 to 4000000, such as 9600",
        ),
    },
    "display": {
        "rotation": _Setting(Literal[0, 90, 180, 270], "must be one of 0, 90, 180, 270"),
        "fullscreen": _Setting(
            bool | Literal["auto"], 'must be one of true, false, "auto"', _none_for("auto")
        ),
        # A file that was written for version 1.0 may name one of Kivy's readers of touch.
        "touch": _Setting(
            Literal["auto", "none", "sdl", "mtdev", "hidinput"],
            'must be one of "auto", "none"',
            lambda touch: "none" if touch == "none" else "auto",
        ),
    },
    "keys": {
        "seats": _Setting(
            Annotated[tuple[_KeyNames, ...], Meta(max_length=MAX_SEATS)],
            f'must be a list of up to {MAX_SEATS} keys, each in quotes, such as ["A", "7"]',
            _seat_keys,
        ),
        "next": _BUTTON_KEYS,
        "undo": _BUTTON_KEYS,
    },
}


def read_sections(content: bytes) -> dict[str, dict[str, Any]]:
    """The keys that the file sets, by section. An error names the key that is wrong."""
    return {name: _section(name, table) for name, table in _parse(content).items()}


def _parse(content: bytes) -> dict[str, Any]:
    # Editors curl quotes, and text pasted from a web page brings hard spaces. TOML allows neither.
    text = visible(decode(content).text).replace("\xa0", " ")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # The parser's time and memory grow with the square of a key's depth.
    if sum(map(_STRING_OR_COMMENT.sub("", text).count, ".[{")) > MAX_DOTS_AND_BRACKETS:
        raise Unreadable(f"has over {MAX_DOTS_AND_BRACKETS} dots and brackets, as no settings need")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Unreadable(f"is not TOML: {error}") from None


def _section(name: str, table: object) -> dict[str, Any]:
    if name not in _SECTIONS:
        raise Unreadable(f"unknown section {quoted(name)}: there are {', '.join(_SECTIONS)}")
    if not isinstance(table, dict):
        raise Unreadable(f"{name}: must be a section, headed [{name}]")
    settings, values = _SECTIONS[name], {}
    for key, value in table.items():
        if key not in settings:
            unknown = quoted(f"{name}.{key}")
            raise Unreadable(f"unknown key {unknown}: [{name}] has {', '.join(settings)}")
        setting = settings[key]
        try:
            values[key] = setting.meaning(msgspec.convert(value, setting.shape))
        except msgspec.ValidationError:
            raise Unreadable(f"{name}.{key}: {setting.complaint}") from None
        except Unreadable as mistake:
            raise Unreadable(f"{name}.{key}: {mistake.reason}") from None
    return values
