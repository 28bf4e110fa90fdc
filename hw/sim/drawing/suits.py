"""The four suit signs, each in a shape of its own for every deck."""

import math
from random import Random

import cv2
import numpy as np

from companion.base.cards import Suit
from hw.sim.drawing.ink import Mask, Points, curve, filled, plain, sized, stamp

_ROUND = np.linspace(0, 2 * math.pi, 28)
_BARE, _INKED = (0, 0, 0), (255, 255, 255)


def sign(suit: Suit, chance: Random) -> Mask:
    match suit:
        case Suit.HEARTS:
            outlines, widths = [_heart(chance)], (0.72, 1.08)
        case Suit.DIAMONDS:
            outlines, widths = [_diamond(chance)], (0.6, 0.95)
        case Suit.SPADES:
            outlines, widths = _spade(chance), (0.66, 1.0)
        case Suit.CLUBS:
            outlines, widths = _club(chance), (0.8, 1.08)
    mask = sized(filled(outlines), 96, 96 * chance.uniform(*widths))
    return _engraved(mask, chance) if chance.random() < 0.06 else mask


def _engraved(mask: Mask, chance: Random) -> Mask:
    """Fancy decks leave a line of paper inside the sign, or shade one half of it."""
    if chance.random() < 0.5:
        mask[:, : mask.shape[1] // 2] //= 2
        return mask
    depth = cv2.distanceTransform(np.pad(mask, 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    rim = chance.uniform(5, 9)
    mask[(depth > rim) & (depth < rim + chance.uniform(3, 8))] = 0
    return mask


def star(points: int = 5) -> Mask:
    angles = np.arange(2 * points) * math.pi / points
    reach = np.tile([1, 0.42], points)
    return filled([np.column_stack([reach * np.sin(angles), -reach * np.cos(angles)])])


def badge(chance: Random) -> Mask:
    """The star in a joker's corner: by itself, in a ring, or cut out of a disc."""
    if chance.random() < 0.35:
        return star()
    disc, ink = plain(97, 97, _BARE), chance.choice((_BARE, _BARE, _INKED))
    cv2.circle(disc, (48, 48), 44, _INKED, chance.randint(4, 8) if ink is _INKED else cv2.FILLED)
    tall = chance.uniform(48, 74)
    stamp(disc, sized(star(), tall), 48, 48 - tall / 19, ink)
    return disc[..., 0].copy()


def _mirrored(*right_side: Points) -> Points:
    half = np.vstack(right_side)
    return np.vstack([half, half[::-1] * (-1, 1)])


def _heart(chance: Random) -> Points:
    """It is two wide and two high, with its point at the bottom."""
    between = chance.uniform
    cleft, top, widest = between(0.28, 0.6), between(0.45, 0.56), between(0.45, 0.68)
    shoulder, waist = widest + between(0.35, 0.65), (between(0.1, 0.5), between(1.3, 1.65))
    return _mirrored(
        curve((0, cleft), (0.06, cleft * 0.4), (top * 0.5, 0), (top, 0)),
        curve((top, 0), (top + 0.3, 0), (1, widest * 0.42), (1, widest)),
        curve((1, widest), (1, shoulder), waist, (0, 2)),
    )


def _diamond(chance: Random) -> Points:
    hollow = chance.choice((0, chance.uniform(-0.02, 0.13), chance.uniform(0, 0.09)))
    side = curve((0, -1), (0.33 - hollow, hollow - 0.67), (0.67 - hollow, hollow - 0.33), (1, 0))
    return _mirrored(side, side[::-1] * (1, -1))


def _spade(chance: Random) -> list[Points]:
    blade = _heart(chance) * (1, -1) + (0, 2)
    return [blade, _stalk(chance, top=1.3, bottom=chance.uniform(2.2, 2.6))]


def _club(chance: Random) -> list[Points]:
    leaf, rise = chance.uniform(0.35, 0.53), chance.uniform(0.62, 0.85)
    droop = chance.uniform(0.02, 0.25)
    neck = chance.choice((0.06, 0.1, 0.15, chance.uniform(0.1, 0.32)))
    outlines = [_stalk(chance, top=-0.1, bottom=droop + leaf + chance.uniform(0.15, 0.5))]
    for x, y in ((0, -rise), (leaf - 1, droop), (1 - leaf, droop)):
        across = np.array([-y, x]) / math.hypot(x, y)
        outlines.append(np.column_stack([x + leaf * np.cos(_ROUND), y + leaf * np.sin(_ROUND)]))
        root, blade = across * neck * 0.4, across * neck * 1.4
        outlines.append(np.array([root, blade + np.array([x, y]), np.array([x, y]) - blade, -root]))
    return outlines


def _stalk(chance: Random, top: float, bottom: float) -> Points:
    neck, foot = chance.uniform(0.03, 0.1), chance.uniform(0.17, 0.5)
    flare = (foot * chance.uniform(0.25, 0.75), bottom - chance.uniform(0.05, 0.25))
    return _mirrored(curve((neck, top), (neck, (top + bottom) / 2), flare, (foot, bottom)))
