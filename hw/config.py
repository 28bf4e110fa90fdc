"""The configuration file: pins, keys, reader and display. `config.toml` shows every key."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from companion.base.errors import Unreadable, quoted
from companion.base.files import decode
from companion.base.seating import visible
from hw.events import ButtonId, Control
from hw.key_names import key_named
from hw.readers import PROTOCOLS, ReaderConfig

MAX_SEATS = 9
MAX_FILE_BYTES = 64 * 1024
# Every key and list that a file can have comes to under fifty dots and brackets.
MAX_DOTS_AND_BRACKETS = 200
BAUDS = range(300, 4_000_001)
HEADER_PINS = range(28)
RESERVED_PINS = {
    **dict.fromkeys((0, 1), "add-on boards"),
    **dict.fromkeys((2, 3), "I²C"),
    **dict.fromkeys((14, 15), "the serial port"),
}

_SHIPPED = Path(__file__).with_name("config.toml")
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*""")


@dataclass(frozen=True)
class ButtonsConfig:
    seats: tuple[int, ...] = (5, 6, 13, 19)
    next: int | None = 20
    undo: int | None = 21

    @property
    def pins(self) -> dict[ButtonId, int]:
        """The pin of each button that is configured."""
        wired: list[tuple[ButtonId, int | None]] = [*enumerate(self.seats)]
        wired += [(Control.NEXT, self.next), (Control.UNDO, self.undo)]
        return {button: pin for button, pin in wired if pin is not None}


@dataclass(frozen=True)
class KeysConfig:
    """The keys of a keyboard that act as buttons. A button may have several, or none."""

    seats: tuple[tuple[str, ...], ...] = tuple((str(seat + 1),) for seat in range(MAX_SEATS))
    # A number pad has no space bar, and often no Backspace.
    next: tuple[str, ...] = ("Space", "+")
    undo: tuple[str, ...] = ("Backspace", "-")

    @property
    def of_buttons(self) -> dict[ButtonId, tuple[str, ...]]:
        keys: dict[ButtonId, tuple[str, ...]] = dict(enumerate(self.seats))
        return keys | {Control.NEXT: self.next, Control.UNDO: self.undo}

    @property
    def buttons(self) -> dict[str, ButtonId]:
        """The button that each key is."""
        return {key: button for button, keys in self.of_buttons.items() for key in keys}


@dataclass(frozen=True)
class LightsConfig:
    seats: tuple[int, ...] = (22, 23, 24, 25)


@dataclass(frozen=True)
class BuzzerConfig:
    pin: int | None = 12


@dataclass(frozen=True)
class DisplayConfig:
    """The display's settings. If `fullscreen` is None, the app fills the screen only on a Pi."""

    rotation: int = 0
    fullscreen: bool | None = None
    touch: str = "auto"


@dataclass(frozen=True)
class Config:
    buttons: ButtonsConfig = field(default_factory=ButtonsConfig)
    lights: LightsConfig = field(default_factory=LightsConfig)
    buzzer: BuzzerConfig = field(default_factory=BuzzerConfig)
    reader: ReaderConfig = field(default_factory=ReaderConfig)
    display: DisplayConfig = field(default_factory=DisplayConfig)
    keys: KeysConfig = field(default_factory=KeysConfig)


def load_config(path: Path) -> Config:
    """Load the file over the defaults, if it exists. An error names the key that is wrong."""
    try:
        document = _read(path)
        config = Config()
        for name, table in document.items():
            values = _section(name, table)
            config = replace(config, **{name: replace(getattr(config, name), **values)})
        _check_used_once(_pins_in_use(config), document)
        _check_used_once(_keys_in_use(config.keys), document)
        _check_reader(config.reader, document.get("reader", {}))
    except Unreadable as mistake:
        raise Unreadable(f"{path}: {mistake.reason}") from None
    return config


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"is over {MAX_FILE_BYTES // 1024} KB, too big for a configuration")
    if content == _SHIPPED.read_bytes():
        return {}  # The installer's copy holds only the defaults, so start-up need not parse it.

    # Editors curl quotes, and text pasted from a web page brings hard spaces. TOML allows neither.
    text = visible(decode(content).text).replace("\xa0", " ")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # The parser's time and memory grow with the square of a key's depth.
    if sum(map(_STRING_OR_COMMENT.sub("", text).count, ".[{")) > MAX_DOTS_AND_BRACKETS:
        raise Unreadable(f"has over {MAX_DOTS_AND_BRACKETS} dots and brackets, as no settings need")

    # This is imported here, so that start-up is quicker when there is no file to read.
    import tomllib

    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Unreadable(f"is not TOML: {error}") from None


def _section(name: str, table: object) -> dict[str, object]:
    if name not in _KEYS:
        raise Unreadable(f"unknown section {quoted(name)}: there are {', '.join(_KEYS)}")
    if not isinstance(table, dict):
        raise Unreadable(f"{name}: must be a section, headed [{name}]")
    keys, values = _KEYS[name], {}
    for key, value in table.items():
        if key not in keys:
            unknown = quoted(f"{name}.{key}")
            raise Unreadable(f"unknown key {unknown}: [{name}] has {', '.join(keys)}")
        try:
            values[key] = keys[key](value)
        except Unreadable as mistake:
            raise Unreadable(f"{name}.{key}: {mistake.reason}") from None
    return values


def _check_used_once(uses: Iterator[tuple[str, str, str]], document: dict[str, Any]) -> None:
    users: dict[str, str] = {}
    for section, key, used in uses:
        # One of two that clash may be a default. The message says so, because the user would not
        # find it in the file.
        user = f"{section}.{key}" + ("" if key in document.get(section, {}) else " (by default)")
        if used in users:
            raise Unreadable(f"{used} is used twice, by {users[used]} and by {user}")
        users[used] = user


def _pins_in_use(config: Config) -> Iterator[tuple[str, str, str]]:
    for button, pin in config.buttons.pins.items():
        yield "buttons", _setting_of(button), f"GPIO {pin}"
    for pin in config.lights.seats:
        yield "lights", "seats", f"GPIO {pin}"
    if config.buzzer.pin is not None:
        yield "buzzer", "pin", f"GPIO {config.buzzer.pin}"


def _keys_in_use(config: KeysConfig) -> Iterator[tuple[str, str, str]]:
    for button, keys in config.of_buttons.items():
        for key in keys:
            yield "keys", _setting_of(button), f"the key {quoted(key)}"


def _setting_of(button: ButtonId) -> str:
    return button.value if isinstance(button, Control) else "seats"


def _check_reader(reader: ReaderConfig, written: dict[str, Any]) -> None:
    if reader.protocol and not reader.port:
        raise Unreadable(f"reader.port: say where the {reader.protocol} reader is plugged in")
    if reader.port and "protocol" not in written:
        raise Unreadable(f"reader.protocol: say which of {', '.join(PROTOCOLS)} is on that port")


def _pin(value: object) -> int:
    # `isinstance` would accept true and false, because a bool is an int in Python.
    if type(value) is not int or value not in HEADER_PINS:
        raise Unreadable("a pin is a GPIO number from 4 to 27, without quotes")
    if value in RESERVED_PINS:
        raise Unreadable(f"GPIO {value} is reserved for {RESERVED_PINS[value]}")
    return value


def _pin_or_none(value: object) -> int | None:
    return None if value is False else _pin(value)


def _seat_pins(value: object) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) > MAX_SEATS:
        raise Unreadable(f"must be a list of up to {MAX_SEATS} pins, such as [5, 6]")
    return tuple(map(_pin, value))


def _button_keys(value: object) -> tuple[str, ...]:
    names: list[Any] = [] if value is False else value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) for name in names):
        raise Unreadable('a key is named in quotes, such as "7" or "Space"')
    return tuple(map(key_named, names))


def _seat_keys(value: object) -> tuple[tuple[str, ...], ...]:
    if not isinstance(value, list) or len(value) > MAX_SEATS:
        raise Unreadable(f'must be a list of up to {MAX_SEATS} keys, such as ["A", "L"]')
    seats = tuple(map(_button_keys, value))
    if not all(seats):
        raise Unreadable("every seat in the list needs a key")
    return seats


def _port(value: object) -> str:
    if not isinstance(value, str) or not value or not value.isprintable():
        raise Unreadable('must be the name of a port, such as "/dev/ttyUSB0"')
    return value


def _baud(value: object) -> int:
    if type(value) is not int or value not in BAUDS:
        raise Unreadable(f"must be a number from {BAUDS[0]} to {BAUDS[-1]}, such as 9600")
    return value


def _one_of(*choices: object, unset: str | None = None) -> Callable[[object], object]:
    """Make a check that accepts only these choices.

    TOML has no null, so the check turns the choice that `unset` names into None.
    """

    def check(value: object) -> object:
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            spelt = (f'"{c}"' if isinstance(c, str) else str(c).lower() for c in choices)
            raise Unreadable(f"must be one of {', '.join(spelt)}")
        return None if value == unset else value

    return check


def _touch(value: object) -> object:
    # Files that were written for version 1.0 may name one of Kivy's readers of touch.
    return "auto" if value in ("sdl", "mtdev", "hidinput") else _one_of("auto", "none")(value)


_KEYS: dict[str, dict[str, Callable[[object], object]]] = {
    "buttons": {"seats": _seat_pins, "next": _pin_or_none, "undo": _pin_or_none},
    "lights": {"seats": _seat_pins},
    "buzzer": {"pin": _pin_or_none},
    "reader": {"protocol": _one_of(*PROTOCOLS, "none", unset="none"), "port": _port, "baud": _baud},
    "display": {
        "rotation": _one_of(0, 90, 180, 270),
        "fullscreen": _one_of(True, False, "auto", unset="auto"),
        "touch": _touch,
    },
    "keys": {"seats": _seat_keys, "next": _button_keys, "undo": _button_keys},
}
