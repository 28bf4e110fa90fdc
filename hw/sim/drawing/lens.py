"""What a room's light and a cheap camera do to a picture."""

import math
from functools import cache
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from hw.camera.picture import Picture

_GRAIN = 1024


def grain(chance: Random, width: int, height: int) -> NDArray[np.float32]:
    """Noise in three colours, with a deviation of 1. It is cut from one sheet, for speed."""
    sheet = _sheet_of_grain(max(width, height) // _GRAIN + 2)
    left, top = chance.randrange(_GRAIN), chance.randrange(_GRAIN)
    return sheet[top : top + height, left : left + width]


@cache
def _sheet_of_grain(tiles: int) -> NDArray[np.float32]:
    tile = np.random.default_rng(0).standard_normal((_GRAIN, _GRAIN, 3), np.float32)
    return np.tile(tile, (tiles, tiles, 1))


def through_a_lens(picture: Picture, seed: int, *, harsh: float = 0.3) -> Picture:
    """Uneven light, a colour cast, glare, blur, noise and JPEG. `harsh` runs from 0 to 1."""
    chance = Random(seed)
    height, width = picture.shape[:2]
    seen = _blurred(_lit(picture, chance, harsh), chance, harsh)
    noise = grain(chance, width, height)
    seen = cv2.scaleAdd(np.ascontiguousarray(noise), chance.random() ** 2 * 9 * harsh, seen)
    if chance.random() < 0.3:  # Phones sharpen.
        amount = chance.uniform(0.3, 1.2)
        seen = cv2.addWeighted(seen, 1 + amount, cv2.GaussianBlur(seen, (0, 0), 1.3), -amount, 0)
    quality = [cv2.IMWRITE_JPEG_QUALITY, round(95 - 65 * harsh * chance.random())]
    _, saved = cv2.imencode(".jpg", cv2.convertScaleAbs(np.maximum(seen, 0))[..., ::-1], quality)
    return np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR_RGB), np.uint8)


def _lit(picture: Picture, chance: Random, harsh: float) -> cv2.typing.MatLike:
    between = chance.uniform
    height, width = picture.shape[:2]
    # Light changes slowly across a table, so it is worked out small.
    small = 48, 48
    light = np.exp(cv2.resize(grain(chance, 3, 3)[..., 0].copy(), small) * 0.3 * harsh)
    if chance.random() < 0.5 * harsh:  # Something throws a shadow.
        shadow = np.array([[chance.randint(-20, 68) for _ in "xy"] for _ in range(3)], np.int32)
        shade = cv2.fillPoly(np.ones(small, np.float32), [shadow], between(0.4, 0.8))
        light *= cv2.blur(shade, (chance.randint(1, 5),) * 2)
    warmth = chance.triangular(-0.3, 0.8, 0) * harsh
    cast = np.exp([0, between(-0.08, 0.08) * harsh - warmth * 0.5, -warmth * 1.1])
    exposure = math.exp(chance.triangular(-1.7, 0.55, 0.1) * harsh)
    gain = (light[..., None] * cast * exposure).astype(np.float32)
    seen = cv2.multiply(picture, cv2.resize(gain, (width, height)), dtype=cv2.CV_32F)
    if chance.random() < 0.5 * harsh:  # Glare washes the ink out.
        glare = np.zeros((*small, 3), np.float32)
        spot = chance.randrange(48), chance.randrange(48)
        cv2.circle(glare, spot, chance.randint(4, 30), [between(0.15, 0.65)] * 3, cv2.FILLED)
        veil = cv2.resize(cv2.blur(glare, (11, 11)), (width, height))
        seen += (min(255, 270 * exposure) - seen) * veil
    colour = 1 + between(-0.55, 0.35) * harsh
    return cv2.transform(np.minimum(seen, 255), np.eye(3) * colour + (1 - colour) / 3)


def _blurred(seen: cv2.typing.MatLike, chance: Random, harsh: float) -> cv2.typing.MatLike:
    if chance.random() < 0.2 * harsh:  # The camera shook.
        streak = np.zeros((7, 7), np.float32)
        dx, dy = chance.randint(-2, 2), chance.randint(-2, 2)
        cv2.line(streak, (3 - dx, 3 - dy), (3 + dx, 3 + dy), 1)
        return cv2.filter2D(seen, -1, streak / streak.sum())
    return cv2.GaussianBlur(seen, (0, 0), 0.3 + chance.random() ** 1.5 * 1.4 * harsh)
