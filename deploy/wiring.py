"""Draw the wiring pictures and write the pin plans, for the default table and for nine seats.

Run `python deploy/wiring.py` after a default pin changes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from hw.config import ButtonsConfig, Config, LightsConfig
from hw.events import button_name

DOCS = Path(__file__).resolve().parent.parent / "docs"
GUIDE = DOCS / "builders" / "wiring.md"

# This adds to the default pins, so that a table of four can grow with no wire moved. GPIO 4, 7 and
# 8 are pulled up until the app starts, which would make a light glow, so they are given buttons.
NINE_SEATS = Config(
    buttons=ButtonsConfig((*ButtonsConfig().seats, 26, 16, 4, 7, 8)),
    lights=LightsConfig((*LightsConfig().seats, 17, 27, 9, 10, 11)),
)

# These list the header's odd pins and its even pins, in order. A number stands for that GPIO.
_ODD = "3V3 2 3 4 GND 17 27 22 3V3 10 9 11 GND 0 5 6 13 19 26 GND"
_EVEN = "5V 5V GND 14 15 18 GND 23 24 GND 25 8 7 1 GND 12 GND 16 20 21"
HEADER = {
    pin: f"GPIO {name}" if name.isdigit() else name
    for first, side in enumerate((_ODD, _EVEN), 1)
    for pin, name in zip(range(first, 41, 2), side.split(), strict=True)
}

WIDTH, TOP, ROW = 900, 110, 32
INK, FAINT = "#222", "#777"
_POWER_COLOURS = {"5V": "#c62828", "3V3": "#d9730d", "GND": INK}


class Kind(Enum):
    """A kind of wired part, with its colour in the picture."""

    BUTTON = "#1565c0"
    LIGHT = "#2e7d32"
    BUZZER = "#6a1b9a"
    LEAD = "#00796b"


@dataclass(frozen=True)
class Wire:
    pin: int
    part: str
    kind: Kind


def header_pin(gpio: int) -> int:
    return next(pin for pin, name in HEADER.items() if name == f"GPIO {gpio}")


def wires(config: Config) -> Iterator[Wire]:
    for button, gpio in config.buttons.pins.items():
        yield Wire(header_pin(gpio), f"{button_name(button)} button", Kind.BUTTON)
    for seat, gpio in enumerate(config.lights.seats):
        yield Wire(header_pin(gpio), f"{button_name(seat)} light", Kind.LIGHT)
    if config.buzzer.pin is not None:
        yield Wire(header_pin(config.buzzer.pin), "Buzzer", Kind.BUZZER)
    yield Wire(header_pin(14), "PN532 RX", Kind.LEAD)
    yield Wire(header_pin(15), "PN532 TX", Kind.LEAD)
    yield Wire(1, "PN532 VCC", Kind.LEAD)
    yield Wire(9, "PN532 GND", Kind.LEAD)
    yield Wire(2, "Display 5 V", Kind.LEAD)
    yield Wire(6, "Display GND", Kind.LEAD)
    yield Wire(header_pin(2), "Clock SDA", Kind.LEAD)
    yield Wire(header_pin(3), "Clock SCL", Kind.LEAD)
    yield Wire(17, "Clock VCC", Kind.LEAD)
    yield Wire(14, "Clock GND", Kind.LEAD)


def pin_table(config: Config) -> str:
    rows = ["| Part | Header pin | Signal |", "|---|---|---|"]
    rows += [f"| {w.part} | {w.pin} | {HEADER[w.pin]} |" for w in wires(config)]
    return "\n".join(rows) + "\n"


def seat_settings(config: Config) -> str:
    buttons, lights = list(config.buttons.seats), list(config.lights.seats)
    return f"```toml\n[buttons]\nseats = {buttons}\n\n[lights]\nseats = {lights}\n```\n"


def with_pin_plans(guide: str) -> str:
    for name, text in (("pins", pin_table(Config())), ("nine", seat_settings(NINE_SEATS))):
        between = f"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)"
        guide, places = re.subn(between, text, guide, flags=re.DOTALL)
        if places != 1:
            raise ValueError(f"the guide needs one <!-- {name} --> … <!-- /{name} --> pair")
    return guide


def pictures() -> dict[Path, str]:
    return {
        DOCS / "images" / "wiring.svg": picture(Config(), "default wiring"),
        DOCS / "images" / "wiring-nine.svg": picture(NINE_SEATS, "nine seats"),
    }


def picture(config: Config, title: str) -> str:
    wired = {wire.pin: wire for wire in wires(config)}
    middle, bottom = WIDTH // 2, TOP + 20 * ROW
    spare = [str(pin) for pin in sorted(HEADER) if HEADER[pin] == "GND" and pin not in wired]
    grounds = f"Every ground sign joins any free GND pin: {', '.join(spare)}."
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 50}"'
        f' viewBox="0 0 {WIDTH} {bottom + 50}" font-family="sans-serif">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(middle, 36, f"Table Companion: {title}", size=20),
        _text(middle, 62, "Seen from above, USB sockets downwards. Pin 1 is at the SD card's end."),
        f'<rect x="{middle - 36}" y="{TOP - 20}" width="72" height="{20 * ROW + 8}" rx="8"'
        ' fill="#eee" stroke="#bbb"/>',
        *(shape for pin in sorted(HEADER) for shape in _row(pin, wired.get(pin))),
        _text(middle, bottom + 24, f"{grounds} Resistors are 330 Ω."),
        "</svg>",
    ]
    return "\n".join(shapes) + "\n"


def _row(pin: int, wire: Wire | None) -> Iterator[str]:
    """Draw one pin, and whatever is wired to it, running outwards from the header."""
    side, outwards = (-1, "end") if pin % 2 else (1, "start")
    x, y = WIDTH // 2 + side * 17, TOP + (pin - 1) // 2 * ROW
    colour = _POWER_COLOURS.get(HEADER[pin], wire.kind.value if wire else FAINT)
    if wire:
        yield (
            f'<path transform="translate({x} {y}) scale({side} 1)" d="{_SYMBOLS[wire.kind]}"'
            f' fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>'
        )
        yield _text(x + side * 285, y + 5, wire.part, outwards, size=15)
    yield f'<circle cx="{x}" cy="{y}" r="13" fill="{colour}"/>'
    yield _text(x, y + 4, str(pin), colour="#fff", size=12)
    yield _text(x + side * 28, y + (-5 if wire else 4), HEADER[pin], outwards, colour, size=12)


def _text(
    x: int, y: int, words: str, anchor: str = "middle", colour: str = INK, size: int = 14
) -> str:
    style = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}"'
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


# These SVG paths draw each symbol, starting at the pin and running to the right.
_RESISTOR = "M0 0H115 m0 -5h36v10h-36z M151 0"
_GROUND = "H260 m0 -10v20 m5 -16v12 m5 -9v6"
_SYMBOLS = {
    Kind.BUTTON: f"M0 0H180v-3 m-3 -4h36 m-18 0v-6 m-5 0h10 M210 -3v3{_GROUND}",
    Kind.LIGHT: f"{_RESISTOR}H186 m0 -8v16l16 -8z M202 -8v16 m4 -14l5 -5 m0 7l5 -5 M202 0{_GROUND}",
    Kind.BUZZER: f"{_RESISTOR}H183 a12 12 0 0 1 24 0a12 12 0 0 1 -24 0 m12 -3v6 M207 0{_GROUND}",
    Kind.LEAD: "M0 0H262 m0 -4h8v8h-8z",
}


def main() -> None:
    for path, svg in pictures().items():
        path.write_text(svg, "utf-8")
    GUIDE.write_text(with_pin_plans(GUIDE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
