"""A frame as a camera sends it. A glance at one is cheap, and it is decoded only if need be."""

from dataclasses import dataclass
from typing import Protocol, cast

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

_GLANCE = 8  # A glance is this many times smaller, which a JPEG gives with no transform.


class Damaged(Exception):
    """A webcam sends a torn frame now and then."""


class Frame(Protocol):
    def glance(self) -> Pixels:
        """The frame, small and grey."""

    def picture(self) -> Pixels:
        """The whole frame, in RGB."""


@dataclass(frozen=True)
class Jpeg:
    data: Pixels

    def glance(self) -> Pixels:
        return self._decoded(cv2.IMREAD_REDUCED_GRAYSCALE_8)

    def picture(self) -> Pixels:
        return self._decoded(cv2.IMREAD_COLOR_RGB)

    def _decoded(self, how: int) -> Pixels:
        decoded = cv2.imdecode(self.data, how) if self.data.size else None
        if decoded is None:
            raise Damaged
        return cast(Pixels, decoded)


@dataclass(frozen=True)
class Bgr:
    pixels: Pixels

    def glance(self) -> Pixels:
        return _small(cast(Pixels, cv2.extractChannel(self.pixels, 1)))

    def picture(self) -> Pixels:
        return cast(Pixels, cv2.cvtColor(self.pixels, cv2.COLOR_BGR2RGB))


@dataclass(frozen=True)
class Yuv420:
    """A plane of brightness, and under it two of colour at half the size, all in full range."""

    planes: Pixels

    @property
    def _brightness(self) -> Pixels:
        return self.planes[: len(self.planes) * 2 // 3]

    def glance(self) -> Pixels:
        return _small(self._brightness)

    def picture(self) -> Pixels:
        height, width = self._brightness.shape
        halves = self.planes[height:].reshape(2, height // 2, width // 2)
        blue, red = (cv2.resize(half, (width, height)) for half in halves)
        # OpenCV's own conversion from I420 takes it to be in television's narrower range.
        merged = cv2.merge([self._brightness, red, blue])
        return cast(Pixels, cv2.cvtColor(merged, cv2.COLOR_YCrCb2RGB))


def _small(grey: Pixels) -> Pixels:
    shrink = 1 / _GLANCE
    return cast(Pixels, cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))


def as_jpeg(picture: Pixels, width: int, quality: int = 80) -> Pixels:
    """The picture as a file's bytes, and no wider than this."""
    shrink = min(1.0, width / picture.shape[1])
    small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    options = [cv2.IMWRITE_JPEG_QUALITY, quality]
    return cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR), options)[1]
