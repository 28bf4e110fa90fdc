"""The two textures that are worked out here: a disc for round corners, and the felt's glow."""

from functools import lru_cache
from math import hypot

from kivy.graphics import Fbo, Rectangle
from kivy.graphics.texture import Texture

from ui.paint import theme
from ui.paint.theme import Colour

_GLOW_SIZE = 20  # The glow is smooth, so it loses nothing by being stretched from this size.


@lru_cache(maxsize=96)
def disc(radius: int, stroke: float = 0, middle: int = 1) -> object:
    """A white disc, or a ring if it has a stroke.

    Each side of its centre are `middle` straight pixels, which can be stretched to any length.
    """

    def opacity(x: int, y: int) -> int:
        depth = radius - hypot(max(0, x + 0.5 - middle), max(0, y + 0.5 - middle)) + 0.5
        return round(255 * max(0, min(depth, 1, stroke + 1 - depth if stroke else 1)))

    half = range(radius + middle)
    right_halves = [bytes(opacity(x, y) for x in half) for y in half]
    lower_half = [row[::-1] + row for row in right_halves]
    pixels = bytearray(b"\xff" * 16 * len(half) ** 2)
    pixels[3::4] = b"".join((*reversed(lower_half), *lower_half))
    texture = _texture(2 * len(half), bytes(pixels))
    # It is drawn pixel for pixel, so blending between its pixels would only cost time.
    texture.mag_filter = texture.min_filter = "nearest"
    return texture


@lru_cache(maxsize=4)
def glow(colour: Colour, edge: Colour, size: tuple[int, int]) -> Fbo:
    """The glow, stretched to its full size once, so that drawing it is only a copy."""

    def pixel(x: int, y: int) -> bytes:
        middle = (_GLOW_SIZE - 1) / 2
        towards_corner = hypot(x - middle, y - middle) / hypot(middle, middle)
        return bytes(round(255 * part) for part in theme.mixed(colour, edge, towards_corner**1.4))

    across = range(_GLOW_SIZE)
    small = _texture(_GLOW_SIZE, b"".join(pixel(x, y) for y in across for x in across))
    stretched = Fbo(size=size)
    stretched.add(Rectangle(texture=small, size=size))
    stretched.draw()
    stretched.texture.mag_filter = stretched.texture.min_filter = "nearest"
    return stretched


def _texture(size: int, pixels: bytes) -> Texture:
    texture = Texture.create(size=(size, size), colorfmt="rgba")
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture
