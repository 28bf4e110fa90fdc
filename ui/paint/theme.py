"""Every colour and measure. Sizes are in units: pixels of an 800×480 screen."""

from typing import NamedTuple

from companion.base.cards import Suit

Colour = tuple[float, float, float, float]


def _hex(code: str, alpha: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], alpha)


WIDTH, HEIGHT = 800, 480
TARGET = 48  # the least that a finger can hit
SMALLEST_TEXT = 14
SCORE_TEXT = 56
BAR = 60
MARGIN = 12
GAP = 8
RADIUS = 12

FELT = _hex("0f2a21")
DEEP = _hex("091d17")
BAIZE = _hex("13352a")
PANEL = _hex("183d30")
KEY = _hex("235744")
IVORY = _hex("f6f0e1")
SOFT = _hex("aec6ba")
FAINT = _hex("66857a")
INK = _hex("15201b")
GOLD = _hex("f2c14e")
ALERT = _hex("ffab94")
GOOD = _hex("6fe39a")
WOOD = _hex("7d5430")
HOLE = _hex("24150a")
SCRIM = _hex("04100c", 0.82)
PRESSED = _hex("ffffff", 0.2)
BLACK = _hex("000000")

BENCH = _hex("1c1f1e")  # the simulator
BENCH_KEY = _hex("343a38")
BEZEL = _hex("060807")

SIDES = tuple(
    map(
        _hex,
        ("f59e42", "62b6ec", "e58fc0", "a5d96a", "b6a2f5", "ff8a7a", "5fd9c8", "dcc9a0", "c5d0db"),
    )
)

_RED = _hex("c62f2a")
TWO_COLOURS = {suit: _RED if suit.red else INK for suit in Suit}
FOUR_COLOURS = TWO_COLOURS | {Suit.DIAMONDS: _hex("1c5fc4"), Suit.CLUBS: _hex("17753a")}


class Tone(NamedTuple):
    """The colours of a key."""

    face: Colour
    label: Colour
    note: Colour


PLAIN = Tone(KEY, IVORY, SOFT)
NEXT = Tone(GOLD, INK, INK)
CHOSEN = Tone(IVORY, INK, INK)
QUIET = Tone(PANEL, SOFT, SOFT)
IDLE = Tone(BAIZE, FAINT, FAINT)
ON_BENCH = Tone(BENCH_KEY, IVORY, SOFT)
