"""The configuration file: pins, keys, reader and display. `config.toml` shows every key."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from companion.base.errors import Unreadable, quoted
from hw.events import MAX_SEATS, ButtonId, Control
from hw.readers import KINDS, ReaderConfig

MAX_FILE_BYTES = 64 * 1024
HEADER_PINS = range(28)
RESERVED_PINS = {
    **dict.fromkeys((0, 1), "add-on boards"),
    **dict.fromkeys((2, 3), "I²C"),
    **dict.fromkeys((14, 15), "the serial port"),
}

_SHIPPED = Path(__file__).with_name("config.toml")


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
    written: frozenset[str] = field(default=frozenset(), compare=False)  # The file has these.

    @property
    def of_buttons(self) -> dict[ButtonId, tuple[str, ...]]:
        keys: dict[ButtonId, tuple[str, ...]] = dict(enumerate(self.seats))
        return keys | {Control.NEXT: self.next, Control.UNDO: self.undo}

    @property
    def buttons(self) -> dict[str, ButtonId]:
        """The button that each key is."""
        return {key: button for button, keys in self.of_buttons.items() for key in keys}

    @cached_property  # Every picture of a game asks this.
    def set_by_hand(self) -> set[str]:
        """These keys stay buttons even while a number or a card is being asked for."""
        usual = KeysConfig().of_buttons
        return {
            key
            for button, keys in self.of_buttons.items()
            if _setting_of(button) in self.written or keys != usual.get(button)
            for key in keys
        }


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
        written, config = _read(path), Config()
        for name, values in written.items():
            config = replace(config, **{name: replace(getattr(config, name), **values)})
        keys = replace(config.keys, written=frozenset(written.get("keys", ())))
        config = replace(config, keys=keys)
        _check_used_once(_pins_in_use(config), written)
        _check_used_once(_keys_in_use(config.keys), written)
        _check_reader(config.reader, written.get("reader", {}))
    except Unreadable as mistake:
        raise Unreadable(f"{path}: {mistake.reason}") from None
    return config


def _read(path: Path) -> dict[str, dict[str, Any]]:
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

    # This is imported here, so that start-up is quicker when there is no file to read.
    from hw.config_file import read_sections

    return read_sections(content)


def _check_used_once(uses: Iterator[tuple[str, str, str]], written: dict[str, Any]) -> None:
    users: dict[str, str] = {}
    for section, key, used in uses:
        # One of two that clash may be a default. The message says so, because the user would not
        # find it in the file.
        user = f"{section}.{key}" + ("" if key in written.get(section, {}) else " (by default)")
        if used in users:
            raise Unreadable(f"{used} is used twice, by {users[used]} and by {user}")
        users[used] = user


def _pins_in_use(config: Config) -> Iterator[tuple[str, str, str]]:
    """It refuses a pin that is reserved."""
    uses = [("buttons", _setting_of(button), pin) for button, pin in config.buttons.pins.items()]
    uses += [("lights", "seats", pin) for pin in config.lights.seats]
    if config.buzzer.pin is not None:
        uses.append(("buzzer", "pin", config.buzzer.pin))
    for section, key, pin in uses:
        if pin in RESERVED_PINS:
            raise Unreadable(f"{section}.{key}: GPIO {pin} is reserved for {RESERVED_PINS[pin]}")
        yield section, key, f"GPIO {pin}"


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
        raise Unreadable(f"reader.protocol: say which of {', '.join(KINDS)} is on that port")
