"""A camera's picture, with each card that was read named beside its corner."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import cos, dist, pi, sin

from companion.base.cards import Card
from hw.camera.live.messages import Sight
from hw.camera.sight import Corner, SeenCard
from ui.paint import theme
from ui.paint.box import Box, around, between
from ui.paint.pen import Pen
from ui.widgets.cards import draw_card

_NAME_HEIGHT = 28
_NAME_WIDTH = 52
_LEAST_RING = 7
_CLOSE_UP = 12  # A close-up is this many times as tall as its corner's size.
_UNSURE = theme.KEY_LABEL.at(theme.GAME_TEXT)
# A name is tried this far from its ring, and turned this far aside. Far is better than aside,
# where it might lie on the next card.
_PLACES = sorted(
    product((28, 45, 65, 85), (step * pi / 6 for step in range(-5, 7))),
    key=lambda place: place[0] + 60 * abs(place[1]),
)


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
    """The part of the picture around a card's corner, which is ringed."""
    corner = _marked(seen)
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


def _marked(seen: SeenCard) -> Corner:
    """It is always the upper left one, so that a name does not hop about in a live picture."""
    return min(seen.corners, key=lambda corner: corner.x + corner.y)


def ring_cards(
    pen: Pen, picture: Box, sight: Sight, cards: Sequence[SeenCard]
) -> dict[SeenCard, Box]:
    """Ring a corner of each card that has one, and give the place of each ring."""
    scale, rings = picture.w / sight.width, {}
    for seen in (seen for seen in cards if seen.corners):
        corner = _marked(seen)
        radius = max(_LEAST_RING, round(corner.size * scale))
        x, y = round(picture.x + corner.x * scale), round(picture.y + corner.y * scale)
        rings[seen] = around(x, y, radius)
        pen.outline(rings[seen], _colour(seen), radius)
    return rings


def _colour(seen: SeenCard) -> theme.Colour:
    return theme.GOOD if seen.sure else theme.ALERT


def name_cards(
    pen: Pen,
    picture: Box,
    sight: Sight,
    cards: Sequence[SeenCard],
    tap: Callable[[Card], object] | None = None,
) -> None:
    """A sure card is named in ivory. An unsure one is dark, with a pink edge and a question."""
    rings = ring_cards(pen, picture, sight, cards)
    height = theme.TARGET if tap else _NAME_HEIGHT + theme.HAIR
    names: dict[SeenCard, Box] = {}
    for seen, ring in rings.items():
        taken = [*rings.values(), *names.values()]
        # A table that is covered in cards has no room to name them all.
        if place := _free_place(picture, ring, _marked(seen).angle, height, taken):
            names[seen] = place
            edge = between(ring.centre, place.centre, ring.w / 2 / dist(ring.centre, place.centre))
            pen.stroke((edge, place.centre), _colour(seen), theme.EDGE)
    for seen, place in names.items():
        _name(pen, place.inset(1, 0).middle(h=_NAME_HEIGHT), seen)
        if tap:
            pen.target(place, f"{seen.card.face} in the picture", partial(tap, seen.card))


def _free_place(
    picture: Box, ring: Box, angle: float, height: float, taken: Sequence[Box]
) -> Box | None:
    """The first choice is just off the top of the card."""
    for far, turn in _PLACES:
        reach, way = ring.w / 2 + far, angle + pi + turn
        x, y = round(ring.centre[0] + reach * cos(way)), round(ring.centre[1] + reach * sin(way))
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
