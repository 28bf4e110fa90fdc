"""Shapes as masks, and printing them on a picture."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from hw.camera.picture import Picture

Mask = NDArray[np.uint8]
Points = NDArray[np.float64]
Point = tuple[float, float]
Colour = tuple[int, int, int]

_ALONG = np.linspace(0, 1, 12)[:, None]


def plain(width: int, height: int, colour: Colour) -> Picture:
    return np.repeat(np.full((1, width, 3), colour, np.uint8), height, axis=0)


def curve(start: Point, first: Point, second: Point, end: Point) -> Points:
    """Points along a cubic Bézier curve."""
    t, u = _ALONG, 1 - _ALONG
    weights = np.hstack([u**3, 3 * u**2 * t, 3 * u * t**2, t**3])
    return np.asarray(weights @ np.array([start, first, second, end]))


def filled(outlines: Sequence[Points], scale: float = 48) -> Mask:
    low = np.vstack(outlines).min(axis=0)
    width, height = np.ceil((np.vstack(outlines).max(axis=0) - low) * scale).astype(int) + 2
    mask = np.zeros((height, width), np.uint8)
    for outline in outlines:
        cv2.fillPoly(mask, [((outline - low) * scale).round().astype(np.int32)], 255)
    return trimmed(mask)


def trimmed(mask: Mask) -> Mask:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width] if width else mask


@lru_cache(maxsize=20_000)
def lettered(text: str, font: Path) -> Mask:
    sized = _font(font)
    page = Image.new("L", (int(sized.getlength(text)) + 60, 140))
    ImageDraw.Draw(page).text((30, 100), text, 255, sized, anchor="ls")
    return trimmed(np.asarray(page)).copy()


@lru_cache(maxsize=400)
def _font(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 80)


def sized(mask: Mask, height: float, width: float | None = None) -> Mask:
    width = width or height * mask.shape[1] / mask.shape[0]
    size = max(1, round(width)), max(1, round(height))
    return np.asarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA), np.uint8)


def stamp(picture: Picture, mask: Mask, x: float, y: float, colour: Colour) -> None:
    """Print a mask with its middle at x and y. Whatever falls off the picture is lost."""
    left, top = round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)
    mask = mask[max(0, -top) :, max(0, -left) :]
    left, top = max(0, left), max(0, top)
    patch = picture[top : top + mask.shape[0], left : left + mask.shape[1]]
    share = mask[: patch.shape[0], : patch.shape[1], None] * np.float32(1 / 255)
    patch[:] = patch + (np.array(colour, np.float32) - patch) * share
