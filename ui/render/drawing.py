"""Shapes as Kivy's canvas instructions."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from math import hypot
from typing import Any, NamedTuple

from kivy.graphics import (
    Callback,
    Color,
    Fbo,
    InstructionGroup,
    Mesh,
    Point,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    SmoothLine,
)
from kivy.graphics.opengl import GL_BLEND, glDisable, glEnable
from kivy.graphics.texture import Texture

from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Band, Dots, Fill, Glow, Picture, Points, Shape, Sign, Stroke, Words
from ui.paint.theme import Colour
from ui.render import lettering

_GLOW_SIZE = 20  # The glow is smooth, so it loses nothing by being stretched from this size.


@lru_cache(maxsize=96)
def disc(radius: int, stroke: float = 0, middle: int = 1) -> object:
    """A white disc, or a ring if it has a stroke.

    Each side of its centre are `middle` straight pixels, which can be stretched to any length.
    """

    def opacity(depth: float) -> int:
        return round(255 * max(0, min(depth, 1, stroke + 1 - depth if stroke else 1)))

    half = [max(0, place + 0.5 - middle) for place in range(radius + middle)]
    right_halves = [bytes(opacity(radius - hypot(x, y) + 0.5) for x in half) for y in half]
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

    @cache  # Most distances from the middle occur eight times.
    def pixel(distance: float) -> bytes:
        towards_corner = distance / hypot(middle, middle)
        return bytes(round(255 * part) for part in theme.mixed(colour, edge, towards_corner**1.4))

    middle = (_GLOW_SIZE - 1) / 2
    across = [place - middle for place in range(_GLOW_SIZE)]
    small = _texture(_GLOW_SIZE, b"".join(pixel(hypot(x, y)) for y in across for x in across))
    stretched = Fbo(size=size)
    stretched.add(Rectangle(texture=small, size=size))
    stretched.draw()
    stretched.texture.mag_filter = stretched.texture.min_filter = "nearest"
    return stretched


def _texture(size: int, pixels: bytes) -> Texture:
    texture = Texture.create(size=(size, size), colorfmt="rgba")
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture


def _decoded(jpeg: bytes, part: Box) -> object:
    """Kivy's caches are passed by, so that the texture goes when its shape does."""
    from kivy.core.image.img_sdl2 import ImageLoaderSDL2

    loaded = ImageLoaderSDL2("picture", ext="jpg", rawdata=BytesIO(jpeg), inline=True, nocache=True)
    w, h = loaded.size
    return loaded.texture.get_region(part.x * w, (1 - part.bottom) * h, part.w * w, part.h * h)


def _piece(first: int) -> list[int]:
    """The two triangles of one piece of a grid that has four corners in each row."""
    return [first, first + 1, first + 5, first, first + 5, first + 4]


# An outline leaves out its middle piece, which a slow renderer would spend time painting clear.
_OUTER_PIECES = [index for first in (0, 1, 2, 4, 6, 8, 9, 10) for index in _piece(first)]
_MIDDLE_PIECE = _piece(5)


class Frame(NamedTuple):
    """Where the picture's origin is in the window, and how many pixels a unit is."""

    left: float
    top: float
    unit: float

    def pixels(self, x: float, y: float) -> tuple[int, int]:
        # Whole pixels keep text and edges sharp.
        return round(self.left + x * self.unit), round(self.top - y * self.unit)

    def units(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.unit, (self.top - y) / self.unit

    def rectangle(self, box: Box) -> tuple[int, int, int, int]:
        """A box as its left, bottom, width and height in pixels."""
        left, bottom = self.pixels(box.x, box.bottom)
        right, top = self.pixels(box.right, box.y)
        return left, bottom, right - left, top - bottom

    def flat(self, points: Points, *, whole: bool = True) -> list[float]:
        """Points as one list of pixels. A curve is smoother if they are not made whole."""
        if whole:
            return [n for point in points for n in self.pixels(*point)]
        return [n for x, y in points for n in (self.left + x * self.unit, self.top - y * self.unit)]


def instructions(shape: Shape, frame: Frame) -> Any:  # noqa: ANN401
    group = InstructionGroup()
    group.add(Color(1, 1, 1, 1) if isinstance(shape, Glow | Picture) else Color(*shape.colour))
    for instruction in _parts(shape, frame):
        group.add(instruction)
    return group


def _parts(shape: Shape, frame: Frame) -> Iterator[object]:
    match shape:
        case Fill():
            yield _fill(shape, frame)
        case Glow(box, colour, edge):
            left, bottom, w, h = frame.rectangle(box)
            yield from copied(glow(colour, edge, (w, h)).texture, (left, bottom), (w, h))
        case Picture(box, jpeg, part):
            left, bottom, w, h = frame.rectangle(box)
            yield from copied(_decoded(jpeg, part), (left, bottom), (w, h))
        case Words():
            size = lettering.fit(shape, frame.unit).size
            lines = lettering.set_lines(shape, frame.unit)
            yield from _text(shape, lines, size, shape.style.bold, frame)
        case Sign(box, text, _, quarters):
            tall = (box.w if quarters % 2 else box.h) * frame.unit
            size = round(tall / lettering.CAPITALS)
            w = lettering.width(text, size, False)
            yield from _text(shape, [(text, Box(-w / 2, -tall / 2, w, tall))], size, False, frame)
        case Dots(centres, _, radius):
            pixels = round(radius * frame.unit)
            dot = disc(pixels, middle=0)
            yield Point(points=frame.flat(centres), pointsize=pixels, texture=dot)
        case Stroke(points, _, width):
            flat = frame.flat(points, whole=False)
            yield SmoothLine(points=flat, width=width * frame.unit / 2)
        case Band(upper, lower):
            pairs = zip(upper, lower, strict=True)
            flat = frame.flat(tuple(point for pair in pairs for point in pair), whole=False)
            yield Mesh(
                vertices=[n for at in range(0, len(flat), 2) for n in (*flat[at : at + 2], 0, 0)],
                indices=list(range(2 * len(upper))),
                mode="triangle_strip",
            )


def copied(texture: object, corner: tuple[float, float], size: tuple[int, int]) -> Iterator[object]:
    """Draw an opaque texture pixel for pixel, which is much quicker than blending it."""
    yield Callback(lambda _: glDisable(GL_BLEND))
    yield Rectangle(texture=texture, pos=corner, size=size)
    yield Callback(lambda _: glEnable(GL_BLEND))


def _fill(fill: Fill, frame: Frame) -> object:
    left, bottom, w, h = frame.rectangle(fill.box)
    radius = min(round(fill.radius * frame.unit), min(w, h) // 2)
    if radius < 1:
        return Rectangle(pos=(left, bottom), size=(w, h))
    # A disc that is cut in nine, and stretched at its middle, makes a smooth rounded box.
    corner = radius / (2 * radius + 2)
    across = ((left, 0), (left + radius, corner), (left + w - radius, 1 - corner), (left + w, 1))
    up = (
        (bottom, 0),
        (bottom + radius, corner),
        (bottom + h - radius, 1 - corner),
        (bottom + h, 1),
    )
    return Mesh(
        vertices=[n for y, v in up for x, u in across for n in (x, y, u, v)],
        indices=_OUTER_PIECES if fill.stroke else _OUTER_PIECES + _MIDDLE_PIECE,
        mode="triangles",
        texture=disc(radius, fill.stroke * frame.unit),
    )


def _text(
    shape: Words | Sign, lines: list[tuple[str, Box]], size: int, bold: bool, frame: Frame
) -> Iterator[object]:
    centre_x, centre_y = frame.pixels(*shape.box.centre)
    if shape.quarters:
        yield PushMatrix()
        yield Rotate(angle=-90 * shape.quarters, origin=(centre_x, centre_y))
    for line, box in lines:
        x, baseline = centre_x + round(box.x), centre_y - round(box.bottom)
        for run in lettering.runs(line, size, bold):
            if run.text.strip():
                texture = lettering.rendered(run).texture
                y = baseline + lettering.ascent(run) - texture.height
                yield Rectangle(texture=texture, pos=(x, y), size=texture.size)
            x += lettering.advance(run)
    if shape.quarters:
        yield PopMatrix()
