"""A camera's picture, with each card that was read named beside its corner."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, dist, sin, tau

from companion.base.cards import Card
from hw.camera.messages import Sight
from hw.camera.sight import SeenCard
from ui.paint import theme
from ui.paint.box import Box, Point, around, between
from ui.paint.pen import Pen
from ui.widgets.cards import draw_card

_NAME_HEIGHT = 28
_NAME_WIDTH = 54
_LEAST_RING = 7
_CLOSE_UP = 12  # A close-up is this many times as tall as its corner's size.
_UNSURE = theme.KEY_LABEL.at(theme.GAME_TEXT)
# A name is tried this far from its corner, in this many directions, until it covers no other.
_DISTANCES, _DIRECTIONS = (34, 50, 70, 95), 12


def fitted(box: Box, width: float, height: float) -> Box:
    """The largest box of a picture's shape that fits in the middle of this one."""
    scale = min(box.w / width, box.h / height)
    return box.middle(width * scale, height * scale)


def draw_sight(pen: Pen, box: Box, sight: Sight) -> Box:
    """Draw the picture alone, and give its place."""
    picture = fitted(box, sight.width, sight.height)
    pen.picture(picture, sight.jpeg)
    return picture


def draw_close_up(pen: Pen, box: Box, sight: Sight, seen: SeenCard) -> None:
    """The part of the picture around a card's best corner, which is ringed."""
    corner = seen.corners[0]
    h = min(sight.height, _CLOSE_UP * corner.size)
    w = min(sight.width, h * box.w / box.h)
    x = min(max(0, corner.x - w / 2), sight.width - w)
    y = min(max(0, corner.y - h / 2), sight.height - h)
    shown = fitted(box, w, h)
    part = Box(x / sight.width, y / sight.height, w / sight.width, h / sight.height)
    pen.picture(shown, sight.jpeg, part)
    scale = shown.w / w
    whole = Box(shown.x - x * scale, shown.y - y * scale, sight.width * scale, sight.height * scale)
    ring_cards(pen, whole, sight, [seen])


def ring_cards(
    pen: Pen, picture: Box, sight: Sight, cards: Sequence[SeenCard]
) -> list[tuple[SeenCard, Point]]:
    """Ring the best corner of each card that has one, and give the middle of each ring."""
    scale = picture.w / sight.width
    ringed: list[tuple[SeenCard, Point]] = []
    for seen in (seen for seen in cards if seen.corners):
        corner = seen.corners[0]
        spot = round(picture.x + corner.x * scale), round(picture.y + corner.y * scale)
        radius = max(_LEAST_RING, round(1.3 * corner.size * scale))
        pen.outline(around(*spot, radius), theme.GOOD if seen.sure else theme.ALERT, radius)
        ringed.append((seen, spot))
    return ringed


def name_cards(
    pen: Pen,
    picture: Box,
    sight: Sight,
    cards: Sequence[SeenCard],
    tap: Callable[[Card], object] | None = None,
) -> None:
    """A sure card is named in ivory. An unsure one is dark, with a pink edge and a question."""
    ringed = ring_cards(pen, picture, sight, cards)
    taken = [around(*spot, _LEAST_RING) for _, spot in ringed]
    named = []
    for seen, spot in ringed:
        height = theme.TARGET if tap else _NAME_HEIGHT + theme.HAIR
        # A table that is covered in cards has no room to name them all.
        if place := _free_place(picture, spot, seen.corners[0].angle, height, taken):
            taken.append(place)
            named.append((seen, place))
            edge = between(spot, place.centre, _LEAST_RING / dist(spot, place.centre))
            pen.stroke((edge, place.centre), theme.GOOD if seen.sure else theme.ALERT, theme.EDGE)
    for seen, place in named:
        _name(pen, place.inset(1, 0).middle(h=_NAME_HEIGHT), seen)
        if tap:
            pen.target(place, f"{seen.card.face} in the picture", partial(tap, seen.card))


def _free_place(
    picture: Box, spot: Point, angle: float, height: float, taken: Sequence[Box]
) -> Box | None:
    """The first choice is just off the top of the card."""
    turns = sorted(range(_DIRECTIONS), key=lambda turn: abs(turn - _DIRECTIONS / 2))
    for far in _DISTANCES:
        for way in (angle + tau * turn / _DIRECTIONS for turn in turns):
            x, y = round(spot[0] + far * cos(way)), round(spot[1] + far * sin(way))
            place = Box(x - _NAME_WIDTH / 2, y - height / 2, _NAME_WIDTH, height)
            fits = picture.holds(place.x, place.y) and picture.holds(place.right, place.bottom)
            if fits and not any(map(place.overlaps, taken)):
                return place
    return None


def _name(pen: Pen, box: Box, seen: SeenCard) -> None:
    if seen.sure:
        pen.fill(box.inset(-1), theme.DEEP, theme.GAP)
        draw_card(pen, box, seen.card)
    else:
        draw_unsure(pen, box, seen.card)


def draw_unsure(pen: Pen, box: Box, card: Card) -> None:
    pen.fill(box, theme.DEEP, theme.GAP)
    pen.outline(box, theme.ALERT, theme.GAP)
    pen.centred(box.inset(theme.HAIR), f"{card.face}?", _UNSURE, theme.ALERT)
