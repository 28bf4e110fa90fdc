"""A frame as a camera sends it. A glance at one is cheap, and it is decoded only if need be."""

from dataclasses import dataclass
from typing import Protocol, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from hw.camera.picture import Picture

_GLANCE = 8  # A glance is this many times smaller, which a JPEG gives with no transform.
_QUALITY = 80


class Damaged(Exception):
    """A webcam sends a torn frame now and then."""


class Frame(Protocol):
    def glance(self) -> Picture:
        """The frame, small and grey."""

    def picture(self) -> Picture:
        """The whole frame, in RGB."""


@dataclass(frozen=True)
class Jpeg:
    data: NDArray[np.uint8]

    def glance(self) -> Picture:
        return self._decoded(cv2.IMREAD_REDUCED_GRAYSCALE_8)

    def picture(self) -> Picture:
        return self._decoded(cv2.IMREAD_COLOR_RGB)

    def _decoded(self, how: int) -> Picture:
        decoded = cv2.imdecode(self.data, how) if self.data.size else None
        if decoded is None:
            raise Damaged
        return cast(Picture, decoded)


@dataclass(frozen=True)
class Bgr:
    pixels: Picture

    def glance(self) -> Picture:
        return _small(cast(Picture, cv2.extractChannel(self.pixels, 1)))

    def picture(self) -> Picture:
        return cast(Picture, cv2.cvtColor(self.pixels, cv2.COLOR_BGR2RGB))


@dataclass(frozen=True)
class Yuv420:
    """A plane of brightness, and under it two of colour at half the size, all in full range."""

    planes: Picture

    @property
    def _brightness(self) -> Picture:
        return self.planes[: len(self.planes) * 2 // 3]

    def glance(self) -> Picture:
        return _small(self._brightness)

    def picture(self) -> Picture:
        height, width = self._brightness.shape
        halves = self.planes[height:].reshape(2, height // 2, width // 2)
        blue, red = (cv2.resize(half, (width, height)) for half in halves)
        # OpenCV's own conversion from I420 takes it to be in television's narrower range.
        merged = cv2.merge([self._brightness, red, blue])
        return cast(Picture, cv2.cvtColor(merged, cv2.COLOR_YCrCb2RGB))


def _small(grey: Picture) -> Picture:
    shrink = 1 / _GLANCE
    return cast(Picture, cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))


def as_jpeg(picture: Picture, width: int) -> NDArray[np.uint8]:
    """The picture as a file's bytes, and no wider than this."""
    shrink = min(1.0, width / picture.shape[1])
    small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    options = [cv2.IMWRITE_JPEG_QUALITY, _QUALITY]
    return cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR), options)[1]
