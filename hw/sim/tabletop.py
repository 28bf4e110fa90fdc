"""Where the cards lie on the simulator's table, in the pixels of its camera's picture."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from companion.base.cards import Card
from hw.camera.live.messages import HEIGHT, WIDTH

CARD_HEIGHT = 150
# A hand takes this many seconds to bring a card, and this many to go again.
REACH, WITHDRAW = 0.4, 0.25

_SEATS_ACROSS, _SEATS_DOWN = 340, 195  # The seats' cards lie this far from the middle.
_BESIDE = 120
_NEXT_TO_THE_FIRST = (0, 1, -1, 2)  # A seat lays at most four cards of a series at Cribbage.


class Spot(NamedTuple):
    x: float
    y: float
    turn: float
    bearing: float  # The hand that lays the card comes from this way, clockwise from the right.


class Lying(NamedTuple):
    card: Card
    spot: Spot
    since: float  # The hand began to bring it at this time.


def bearing_of(seat: int, seats: int) -> float:
    """The first seat is at the foot of the picture, as it is on the screen."""
    return pi / 2 + tau * seat / seats


def in_front(bearing: float, number: int = 0) -> Spot:
    """The place of a player's card, when this many of theirs are down already."""
    aside = _NEXT_TO_THE_FIRST[number % len(_NEXT_TO_THE_FIRST)] * _BESIDE
    x = WIDTH / 2 + _SEATS_ACROSS * cos(bearing) + aside * sin(bearing)
    y = HEIGHT / 2 + _SEATS_DOWN * sin(bearing) - aside * cos(bearing)
    return Spot(
        x, min(max(y, CARD_HEIGHT * 0.7), HEIGHT - CARD_HEIGHT * 0.7), bearing - pi / 2, bearing
    )


def in_a_row(bearing: float, number: int) -> Spot:
    """The place of a card in a hand that is laid out."""
    lean = 0.05 if number % 2 else -0.04
    return Spot(WIDTH / 2 + (number - 2) * (_BESIDE + 10), HEIGHT / 2, lean, bearing)


def apart(bearing: float) -> Spot:
    """The place of the turned card, or the starter."""
    return Spot(WIDTH * 0.85, HEIGHT * 0.22, 0.2, bearing)
