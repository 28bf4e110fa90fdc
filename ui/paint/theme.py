"""The colours, text styles and spacing of every screen.

Sizes are in units. A unit is one pixel of an 800×480 display, and grows with the window.
"""

from typing import NamedTuple

from companion.base.cards import Suit

Colour = tuple[float, float, float, float]


def _hex(code: str, alpha: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], alpha)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """The opaque colour that lies this share of the way from one colour to the other."""
    red, green, blue, _ = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue, 1


# Spacing.

WIDTH, HEIGHT = 800, 480
HAIR, TIGHT, GAP, PAD, WIDE = 2, 4, 8, 12, 20
TARGET = 48  # Nothing that can be touched is smaller than this, either way.
KEY_HEIGHT = TARGET
TALL_KEY = 60
BAR = 64
RADIUS, KEY_RADIUS = 14, 10
EDGE, RING = 2, 4  # These are the thickness of an outline, and of one that must stand out.

# Text.

SMALLEST_TEXT = 14
GAME_TEXT = 18  # Anything that is needed to follow the game is at least this large.
NEWS_TEXT = 24
SCORE_TEXT = 56


class TextStyle(NamedTuple):
    """Text is drawn at `size`, or smaller if it must be. Below `least` it is cut short instead."""

    size: int
    least: int
    bold: bool = False

    @property
    def line(self) -> float:
        """The height to allow for one line."""
        return round(self.size * 1.25)

    @property
    def smallest(self) -> "TextStyle":
        return self._replace(size=self.least)

    def at(self, size: float) -> "TextStyle":
        """This style at another size, for text that grows with what it is drawn on."""
        return self._replace(size=max(self.least, round(size)))


NOTE = TextStyle(15, SMALLEST_TEXT)
LABEL = TextStyle(18, SMALLEST_TEXT)
TAG = TextStyle(GAME_TEXT, GAME_TEXT)
BODY = TextStyle(20, GAME_TEXT)
STRONG = TextStyle(20, GAME_TEXT, bold=True)
KEY_LABEL = TextStyle(20, SMALLEST_TEXT, bold=True)
NAME = TextStyle(28, GAME_TEXT, bold=True)
FAR_NAME = TextStyle(28, NEWS_TEXT, bold=True)  # It is shortened sooner than shrunk.
FIGURE = TextStyle(28, GAME_TEXT, bold=True)
NEWS = TextStyle(26, NEWS_TEXT, bold=True)
TITLE = TextStyle(32, NEWS_TEXT, bold=True)
BANNER = TextStyle(46, NEWS_TEXT, bold=True)
SCORE = TextStyle(104, SCORE_TEXT, bold=True)
HUGE_SCORE = TextStyle(280, SCORE_TEXT, bold=True)

LARGE_TEXT_SCALE = 1.3  # With large text on, each style grows by this much where it has room.

# Colours.

FELT, FELT_EDGE = _hex("1a5e45"), _hex("0c2c21")
DEEP = _hex("081711")
PANEL = _hex("0e281f")
KEY = _hex("245a46")
LINE = _hex("4d8c74")
IVORY = _hex("f8f3e6")
SOFT = _hex("c3d7cd")
DIM = _hex("82988e")
INK = _hex("15201b")
GOLD = _hex("f2c14e")
ALERT = _hex("ffbca8")
GOOD = _hex("6fe39a")
CAMERA_ON = _hex("ff5a4d")  # Nothing else is this red.
HIGHLIGHT = _hex("3fe0ff")
WOOD, WOOD_DARK = _hex("6b4222"), _hex("24150a")
CARD_EDGE = _hex("a39d8c")
COURT = _hex("efe0b4")
RULED, PENCIL = _hex("b4c6d8"), _hex("3d4a44")  # These are on the ivory of a score sheet.
CARD_BACK = _hex("9c2f2f")
SHADOW = _hex("000000", 0.3)
SCRIM = _hex("020806", 0.8)
PRESSED = _hex("ffffff", 0.2)
BLACK, WHITE = _hex("000000"), _hex("ffffff")

# The simulator is a wooden table, and whatever stands on it is in a black case.
TABLE = _hex("573620")
CASING, CASING_EDGE, CASING_KEY = _hex("141716"), _hex("4a514e"), _hex("2c3230")

SIDES = tuple(
    map(
        _hex,
        ("f59e42", "62b6ec", "e996c6", "a5d96a", "b9a6f7", "ff9384", "5fd9c8", "dcc9a0", "c5d0db"),
    )
)

_RED, _BLUE, _GREEN = _hex("c22a25"), _hex("1c5fc4"), _hex("14703a")
TWO_COLOURS = {suit: _RED if suit.red else INK for suit in Suit}
FOUR_COLOURS = TWO_COLOURS | {Suit.DIAMONDS: _BLUE, Suit.CLUBS: _GREEN}

# With high contrast on, the pen draws each of these colours in place of the usual one.
HIGH_CONTRAST = {
    FELT: _hex("06281b"),
    FELT_EDGE: BLACK,
    DEEP: BLACK,
    PANEL: BLACK,
    KEY: _hex("12402f"),
    LINE: _hex("9fd3be"),
    IVORY: WHITE,
    SOFT: WHITE,
    DIM: _hex("8fa59b"),
    INK: BLACK,
    CAMERA_ON: _hex("ff7a6e"),
    _RED: _hex("a81410"),
    _BLUE: _hex("124aa3"),
    _GREEN: _hex("0a5c2b"),
}


class Tone(NamedTuple):
    """The colours of a key. One with no face shows what lies beneath it."""

    face: Colour | None
    label: Colour
    note: Colour
    edge: Colour | None = None


PLAIN = Tone(KEY, IVORY, SOFT, mixed(KEY, LINE, 0.45))
SUGGESTED = Tone(GOLD, INK, INK)
CHOSEN = Tone(IVORY, INK, INK)
QUIET = Tone(None, IVORY, SOFT, LINE)
IDLE = Tone(PANEL, DIM, DIM)
ON_TABLE = Tone(CASING_KEY, IVORY, SOFT, CASING_EDGE)
