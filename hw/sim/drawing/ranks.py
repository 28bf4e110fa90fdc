"""The ranks in a card's corner: from a font, or as strokes in the manner of the card makers."""

from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np

from hw.sim.drawing.ink import Mask, Points, lettered, sized, trimmed

_HEIGHT = 72
_MARGIN = 30

# Each way to draw a rank is its strokes, and after "+" the slabs that some decks add. A stroke is
# points in a unit square, and bends smoothly at each one that has no "!".
_RING = ".5,0 1,0 1,1 0,1 0,0 .5,0"
_SIXES = (
    ".92,.2 .92,0 0,0 0,1 1,1 1,.4 0,.4 0,.66",
    ".8,0 0,0 0,1 1,1 1,.38 0,.38 0,.64",
    ".78,0 .25,.06 0,.4 0,1 1,1 1,.4 .3,.4 0,.56",
    ".68,0 0,.52 0,1 1,1 1,.42 .12,.44",
)
_WAYS = {
    "A": (
        "0,1 .5,0! 1,1 | .17,.7 .83,.7 + -.15,1 .24,1 | .76,1 1.15,1",
        "0,1 .42,0! .58,0! 1,1 | .16,.66 .84,.66 + -.15,1 .24,1 | .76,1 1.15,1",
        "0,1 .5,0! 1,1 | .14,.75 .86,.75 + -.12,1 .2,1 | .8,1 1.12,1 | .25,0 .5,0",
    ),
    "2": (
        "0,.27 0,0 1,0 1,.44 0,.7 0,1! 1,1 + 1,1 1,.82",
        "0,.26 0,0 1,0 1,.42 0,1! 1,1 + 1,1 1,.82",
        ".02,.2 .15,0 .98,0 .98,.4 .2,.75 0,1! 1,1 + 1,1 1,.85",
    ),
    "3": (
        ".03,0 .95,0! .38,.4! 1,.4 1,1 0,1 0,.76 + .03,0 .03,.17",
        ".05,0 .95,0! .35,.42! .6,.37 1,.45 1,1 .2,1 0,.85 + .05,0 .05,.15",
        "0,.22 0,0 .95,0 .95,.47 .38,.47! 1,.47 1,1 0,1 0,.76",
        ".05,.12 .25,0 .92,0 .92,.46 .35,.46! 1,.46 1,1 .2,1 0,.86",
    ),
    "4": (
        "1.05,.7 0,.7! .74,0! .74,1 + .48,1 1,1",
        "1.05,.74 0,.74! 0,.68! .66,0! .76,0! .76,1 + .5,1 1.02,1",
        "1.05,.64 -.05,.64! .72,0! .72,1 + .45,1 1,1",
    ),
    "5": (
        ".92,0 .08,0! .04,.48! .3,.36 1,.36 1,1 0,1 0,.77 + .92,0 .92,.1",
        ".95,0 .04,0! .04,.4! 1,.4 1,1 0,1 0,.8",
        ".9,0 .18,0! .06,.46! .35,.35 1,.38 1,1 .2,1 0,.85",
    ),
    "6": _SIXES,
    "7": (
        "0,0 1,0! .33,1 + 0,0 0,.18",
        "0,0 1,0! .45,.5 .36,1 + 0,0 0,.2",
        "0,0 1,0! 1,.08! .4,.62 .38,1 + 0,0 0,.16 | .15,1 .62,1",
    ),
    "8": (
        ".5,.46 .07,.46 .07,0 .93,0 .93,.46 .5,.46 | .5,.46 0,.46 0,1 1,1 1,.46 .5,.46",
        ".5,0 .93,0 .93,.38 0,.56 0,1 1,1 1,.56 .07,.38 .07,0 .5,0",
    ),
    "9": _SIXES,
    "10": (
        "0,0 0,1 | .85,0 1.25,0 1.25,1 .45,1 .45,0 .85,0",
        "0,0 0,1 | .9,0 1.3,0 1.3,1 .5,1 .5,0 .9,0 + -.18,1 .2,1 | -.18,0 .2,0",
        "-.2,.15 .03,0! .03,1 | .88,0 1.3,0 1.3,1 .46,1 .46,0 .88,0 + -.18,1 .24,1",
    ),
    "J": (
        ".78,0 .78,1 0,1 0,.7 + .45,0 1.08,0",
        ".75,0 .75,1 .1,1 0,.82 + .3,0 1.1,0",
        ".8,0 .8,1 0,1 0,.62 + .5,0 1.05,0 | -.12,.62 .15,.62",
    ),
    "Q": (
        f"{_RING} | .52,.7 1.12,1.08",
        f"{_RING} | .45,.78 .7,.85 .85,1.12 1.15,1.1",
        f"{_RING} | -.1,.74 .5,.66 .75,1.05 1.2,1.02",
        f"{_RING} | .5,1 .6,1.17 1.05,1.17",
        f"{_RING} | .05,.8 .45,.64 .85,.98 1.15,1.04",
        f"{_RING} | .55,.75 .75,1.18",
        f"{_RING} | .8,.88 1.2,1.03",
    ),
    "K": (
        ".1,0 .1,1 | .92,0 .1,.62 | .4,.4 .95,1 + -.12,0 .34,0 | -.12,1 .34,1 | .66,0 1.1,0"
        " | .68,1 1.14,1",
        ".1,0 .1,1 | .92,0 .16,.5! .95,1 + -.1,0 .32,0 | -.1,1 .32,1 | .7,0 1.1,0 | .7,1 1.12,1",
    ),
}


class Lettering:
    """One deck's way of writing its ranks. A letter that has no strokes comes from the font."""

    def __init__(self, chance: Random, font: Path, *, in_strokes: bool) -> None:
        self._chance, self._font, self._in_strokes = chance, font, in_strokes
        self._narrowing = chance.uniform(0.62, 1.1)
        self._thickening = chance.choice((0, 0, 0, 2, 3, 4))
        self._ten_as_wide_as = chance.uniform(0.65, 1.15)
        self._width = _HEIGHT * chance.uniform(0.42, 0.72)
        self._pen = chance.randint(4, 13)
        # The pen is this many times as broad on an upright as on a bar.
        self._contrast = chance.choice((1, 1, 1, chance.uniform(1, 2)))
        self._roundness = chance.uniform(0.28, 0.9)
        self._has_slabs = chance.random() < 0.7

    def rank(self, text: str) -> Mask:
        mask = self._stroked(text) if self._in_strokes and text in _WAYS else self._typed(text)
        height, width = mask.shape
        return (
            sized(mask, height, min(width, height * self._ten_as_wide_as)) if text == "10" else mask
        )

    def _typed(self, text: str) -> Mask:
        mask = lettered(text, self._font)
        if self._thickening:
            nib = np.ones((self._thickening, self._thickening), np.uint8)
            mask = trimmed(np.asarray(cv2.dilate(np.pad(mask, 4), nib), np.uint8))
        return sized(mask, mask.shape[0], mask.shape[1] * self._narrowing)

    def _stroked(self, text: str) -> Mask:
        body, _, slabs = self._chance.choice(_WAYS[text]).partition("+")
        strokes = [*body.split("|"), *(slabs.split("|") if slabs and self._has_slabs else ())]
        # It is drawn narrow and then stretched, which broadens the uprights alone.
        scale = np.array([self._width / self._contrast, _HEIGHT])
        pen = max(3, round(self._pen / self._contrast**0.6))
        mask = np.zeros((_HEIGHT + 2 * _MARGIN, int(scale[0] * 1.4) + 2 * _MARGIN), np.uint8)
        for stroke in strokes:
            line = (self._bent(stroke.split()) * scale + _MARGIN).round().astype(np.int32)
            cv2.polylines(mask, [line], False, 255, pen, cv2.LINE_AA)
        mask = trimmed(mask)
        mask = sized(mask, mask.shape[0], mask.shape[1] * self._contrast)
        return mask[::-1, ::-1].copy() if text == "9" else mask

    def _bent(self, words: list[str]) -> Points:
        points = np.array([[float(n) for n in word.rstrip("!").split(",")] for word in words])
        points[:, 1] += self._chance.uniform(-0.05, 0.05) * np.sin(np.pi * points[:, 1])
        lengths = [np.hypot(*((b - a) * (self._width / _HEIGHT, 1))) for a, b in pairwise(points)]
        radius = self._roundness * self._width / _HEIGHT
        line = [points[:1]]
        t = np.linspace(0, 1, 7)[:, None]
        for at in range(1, len(points) - 1):
            before, here, after = points[at - 1 : at + 2]
            bend = 0 if words[at].endswith("!") else radius
            # A bend may take the whole of a stroke's first or last leg, but only half of another.
            back = min(bend / lengths[at - 1], 1 if at == 1 else 0.5)
            on = min(bend / lengths[at], 1 if at == len(points) - 2 else 0.5)
            line.append(here + (before - here) * back * (1 - t) ** 2 + (after - here) * on * t**2)
        return np.vstack([*line, points[-1:]])
