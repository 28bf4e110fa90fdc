"""What the two nets are shown. The training prepares its pictures with the same functions."""

import math
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from hw.camera.picture import Picture

Floats = NDArray[np.float32]

STRIDE = 8  # The finder answers once for each square of this many pixels.
# A crop takes in the nearest pip, which is far easier to read than the index's own small sign.
CROP_WIDTH, CROP_HEIGHT = 64, 56
_SIZE_IN_A_CROP = 19

# On this scale a dimmer light shifts every value alike, which a net easily ignores.
_LOGARITHMS = (np.log(np.arange(256) + 12.0) - 4.5).astype(np.float32)


class Spot(NamedTuple):
    """Where a corner may be, as `Corner` has it."""

    x: float
    y: float
    size: float
    angle: float


def for_the_finder(picture: Picture) -> Floats:
    return np.asarray(cv2.LUT(picture, _LOGARITHMS), np.float32)


def for_the_reader(crops: list[Picture]) -> Floats:
    """Each crop with its paper made white and its contrast made the same."""
    pixels = np.stack(crops).astype(np.float32)
    sample = pixels[:, 10:-10:3, 21:-21:3].reshape(len(crops), -1, 3)
    paper = np.sort(sample, axis=1)[:, sample.shape[1] * 4 // 5, None]
    sample = sample / (paper + 4)
    spread = sample.std(axis=(1, 2), keepdims=True) + 0.04
    shift = sample.mean(axis=(1, 2), keepdims=True) / spread
    return np.asarray(pixels / ((paper + 4) * spread)[:, None] - shift[:, None], np.float32)


def upright(picture: Picture, spot: Spot) -> Picture:
    """The corner at this spot, cut out with its rank above its suit."""
    x, y, step = spot.x, spot.y, spot.size / _SIZE_IN_A_CROP
    if (times := int(step + 0.5)) > 1:
        # A warp only samples, so a large corner is averaged down first.
        margin = int(step * math.hypot(CROP_WIDTH, CROP_HEIGHT) / 2) + 1
        left, top = max(0, int(x) - margin), max(0, int(y) - margin)
        near = picture[top : top + 2 * margin, left : left + 2 * margin]
        scale = 1 / times
        small = cv2.resize(near, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        picture = np.asarray(small, np.uint8)
        x, y, step = (x - left + 0.5) * scale - 0.5, (y - top + 0.5) * scale - 0.5, step * scale
    cos, sin = math.cos(spot.angle) * step, math.sin(spot.angle) * step
    across, down = (CROP_WIDTH - 1) / 2, (CROP_HEIGHT - 1) / 2
    warp = [[sin, cos, x - sin * across - cos * down], [-cos, sin, y + cos * across - sin * down]]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = CROP_WIDTH, CROP_HEIGHT
    crop = cv2.warpAffine(picture, np.array(warp), size, None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(crop, np.uint8)


def spots_in(answers: Floats, least: float) -> list[tuple[float, Spot]]:
    """The peaks of the finder's six answers for each square, with their chances, best first."""
    score = np.ascontiguousarray(answers[0])
    is_a_peak = score >= cv2.dilate(score, np.ones((2, 2), np.uint8))
    found = []
    for row, column in np.argwhere(is_a_peak & (score > math.log(least / (1 - least)))).tolist():
        odds, dx, dy, cos, sin, log_size = answers[:, row, column].tolist()
        x, y = (column + 0.5 + dx) * STRIDE - 0.5, (row + 0.5 + dy) * STRIDE - 0.5
        spot = Spot(x, y, STRIDE * math.exp(log_size), math.atan2(sin, cos))
        found.append((1 / (1 + math.exp(-odds)), spot))
    return sorted(found, reverse=True)


def enlarged(spot: Spot, times: float) -> Spot:
    return Spot(
        (spot.x + 0.5) * times - 0.5, (spot.y + 0.5) * times - 0.5, spot.size * times, spot.angle
    )


def is_the_same(one: Spot, other: Spot) -> bool:
    return (
        math.hypot(one.x - other.x, one.y - other.y) < 0.3 * other.size
        and math.cos(one.angle - other.angle) > 0.9
        and 0.7 < one.size / other.size < 1.4
    )
