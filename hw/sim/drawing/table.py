"""A table top, the cards that lie on it, and the hands that reach over it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from companion.base.cards import Card
from hw.camera.picture import Picture
from hw.sim.drawing.art import any_colour
from hw.sim.drawing.deck import HEIGHT, Deck, Face
from hw.sim.drawing.ink import Points
from hw.sim.drawing.lens import grain, through_a_lens

FROM_ABOVE = np.eye(2)
_FELTS = ((25, 95, 55), (20, 60, 40), (120, 25, 35), (30, 55, 110), (28, 28, 32))
_SKINS = ((240, 200, 175), (222, 170, 135), (190, 135, 100), (140, 92, 62), (92, 60, 44))


class Pose(NamedTuple):
    """A card's middle and height in pixels, and how far it is turned clockwise, in radians."""

    x: float
    y: float
    height: float
    turn: float = 0.0

    def matrix(self, slant: Points = FROM_ABOVE) -> Points:
        """It takes a step on the card's face to a step in the picture."""
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        return np.asarray(slant @ np.array([[cos, -sin], [sin, cos]]) * (self.height / HEIGHT))


class Limb(NamedTuple):
    start: Points
    end: Points
    width: float


def surface(seed: int, width: int, height: int) -> Picture:
    """Felt, wood, a checked cloth or a speckled worktop."""
    chance = Random(seed)
    between = chance.uniform

    def mottled(across: float, down: float) -> Points:
        coarse = grain(chance, int(width / across) + 2, int(height / down) + 2)[..., 0].copy()
        return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC))

    match chance.randrange(5):
        case 0:
            colour, shade = chance.choice(_FELTS), mottled(1.5, 1.5) * between(0.01, 0.08)
        case 1 | 2:
            red = chance.randint(70, 225)
            colour = red, int(red * between(0.55, 0.8)), int(red * between(0.25, 0.55))
            long, short = between(80, 300), between(6, 30)
            long, short = (long, short) if chance.random() < 0.5 else (short, long)
            rings = np.sin(mottled(long, short) * between(1, 7)) + mottled(long / 5, short / 5) / 2
            shade = rings * between(0.03, 0.22)
        case 3:
            colour, check = any_colour(chance), between(2, 14)
            rows, columns = (
                np.sin(np.arange(n, dtype=np.float32) / check) for n in (height, width)
            )
            shade = (np.sign(rows)[:, None] + np.sign(columns)) * between(0.02, 0.2)
        case _:
            grey, speck = chance.randint(20, 235), between(1.5, 7)
            colour = grey, int(grey * between(0.88, 1)), int(grey * between(0.75, 1.05))
            shade = mottled(speck, speck) * chance.choice((0.005, between(0.02, 0.25)))
    lit = np.maximum(shade + 1, 0)
    return np.asarray(cv2.merge([cv2.convertScaleAbs(lit, alpha=c) for c in colour]), np.uint8)


def lay(picture: Picture, face: Face, pose: Pose, slant: Points = FROM_ABOVE) -> None:
    """Put a card down, with its shadow. Only the patch that it covers is touched."""
    matrix, source = pose.matrix(slant), face.picture
    if pose.height < HEIGHT * 0.6:
        matrix, source = matrix * 2, face.halved
    if (shrink := pose.height / HEIGHT * 2) < 0.7:
        # A warp that shrinks much more than this leaves jagged edges.
        source = np.asarray(cv2.GaussianBlur(source, (0, 0), 0.4 / shrink), np.uint8)
    half = (np.array(source.shape[1::-1]) - 1) / 2
    middle, extent = np.array([pose.x, pose.y]), np.abs(matrix) @ half
    patch, origin = _patch(picture, middle - extent, middle + extent)
    if not patch.size:
        return
    warp = np.column_stack([matrix, middle - origin - matrix @ half])
    red, green, blue, alpha = cv2.split(cv2.warpAffine(source, warp, patch.shape[1::-1]))
    under = cv2.multiply(patch, cv2.merge([cv2.bitwise_not(alpha)] * 3), scale=1 / 255)
    patch[:] = cv2.add(under, cv2.merge([red, green, blue]))


def limbs(x: float, y: float, *, size: float, bearing: float, seed: int) -> list[Limb]:
    """The sleeve, the wrist, the palm, the thumb and four fingers of a hand."""
    chance = Random(seed)
    along = np.array([math.cos(bearing), math.sin(bearing)]) * size
    across = np.array([-along[1], along[0]]) * chance.choice((-1, 1))
    spread = chance.uniform(0.19, 0.27)
    bones = [
        (2.3, 0, 9, 0, 0.85),
        (1.5, 0, 2.2, 0, 0.62),
        (1.05, 0, 1.35, 0, 0.88),
        (0.6, -0.68, 1.35, -0.3, 0.23),
    ]
    for place, short in ((-1.2, 0.06), (-0.2, 0), (0.8, 0.08), (1.75, 0.28)):
        bones.append((short + 0.1, place * spread, 0.95, place * 0.19 - 0.04, 0.19))
    tip = np.array([x, y])
    return [
        Limb(tip + along * a + across * b, tip + along * c + across * d, width * size)
        for a, b, c, d, width in bones
    ]


def reach(
    picture: Picture, x: float, y: float, *, size: float, bearing: float, seed: int = 0
) -> None:
    """Draw a hand with its fingertips at x and y. `size` is the height of a card."""
    chance = Random(seed)
    skin, sleeve = np.array(chance.choice(_SKINS)), np.array(any_colour(chance))
    parts = limbs(x, y, size=size, bearing=bearing, seed=seed)
    ends = np.array([end for part in parts for end in part[:2]])
    patch, origin = _patch(picture, ends.min(axis=0) - size, ends.max(axis=0) + size)
    if min(patch.shape[:2]) < 4:
        return

    def draw(on: Picture, part: Limb, colour: Points, *, width: float, scale: float = 1) -> None:
        start, end = (((point - origin) * scale).round().astype(int).tolist() for point in part[:2])
        cv2.line(on, start, end, colour.tolist(), max(1, round(part.width * width * scale)))

    # The shadow is soft, so it is drawn small.
    light = np.full((patch.shape[0] // 4, patch.shape[1] // 4, 3), 255, np.uint8)
    fall = np.array([0.1, 0.14]) * size
    for part in parts:
        fallen = Limb(part.start + fall, part.end + fall, part.width)
        draw(light, fallen, np.full(3, 165), width=1.15, scale=0.25)
    soft = cv2.resize(cv2.blur(light, (5, 5)), patch.shape[1::-1])
    drawn = np.asarray(cv2.multiply(patch, soft, scale=1 / 255), np.uint8)
    for width, brightness in ((1, 0.75), (0.85, 0.9), (0.55, 1)):
        for part in parts[1:]:
            draw(drawn, part, skin * brightness, width=width)
    draw(drawn, parts[0], sleeve, width=1)
    patch[:] = drawn


def photo_of(
    cards: Sequence[tuple[Card | None, Pose]], *, seed: int = 0, size: tuple[int, int] = (1280, 720)
) -> Picture:
    """These cards, from the deck and on the table that the seed gives. None lies face down."""
    picture, deck = surface(seed, *size), Deck(seed)
    for card, pose in cards:
        lay(picture, deck.face(card), pose)
    return through_a_lens(picture, seed)


def _patch(picture: Picture, low: Points, high: Points) -> tuple[Picture, Points]:
    left, top = np.maximum(np.floor(low), 0).astype(int)
    right, bottom = np.maximum(np.ceil(high) + 1, 0).astype(int)
    return picture[top:bottom, left:right], np.array([left, top], float)
