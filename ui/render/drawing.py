"""Shapes as Kivy's canvas instructions."""

from collections.abc import Iterator
from functools import lru_cache
from math import hypot
from typing import Any, NamedTuple

from kivy.graphics import (
    BorderImage,
    Color,
    InstructionGroup,
    Point,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    SmoothLine,
)
from kivy.graphics.texture import Texture

from ui.paint.shapes import Dots, Fill, Points, Shape, Stroke, Words
from ui.render import lettering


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

    def flat(self, points: Points) -> list[int]:
        return [n for point in points for n in self.pixels(*point)]


def instructions(shape: Shape, frame: Frame) -> Any:  # noqa: ANN401
    group = InstructionGroup()
    group.add(Color(*shape.colour))
    match shape:
        case Fill():
            group.add(_fill(shape, frame))
        case Words():
            for instruction in _words(shape, frame):
                group.add(instruction)
        case Dots(centres, _, radius):
            pixels = round(radius * frame.unit)
            dot = _disc(pixels, middle=0)
            group.add(Point(points=frame.flat(centres), pointsize=pixels, texture=dot))
        case Stroke(points, _, width):
            group.add(SmoothLine(points=frame.flat(points), width=width * frame.unit / 2))
    return group


def _fill(fill: Fill, frame: Frame) -> object:
    left, bottom = frame.pixels(fill.box.x, fill.box.bottom)
    right, top = frame.pixels(fill.box.right, fill.box.y)
    size = right - left, top - bottom
    radius = min(round(fill.radius * frame.unit), min(size) // 2)
    if radius < 1:
        return Rectangle(pos=(left, bottom), size=size)
    # A disc stretched at its middle is a smooth rounded box, in one draw call.
    disc = _disc(radius, fill.stroke * frame.unit)
    return BorderImage(texture=disc, pos=(left, bottom), size=size, border=(radius,) * 4)


@lru_cache(maxsize=96)
def _disc(radius: int, stroke: float = 0, middle: int = 1) -> object:
    """A white disc or ring, with `middle` straight pixels each side of its centre to stretch."""

    def pixel(x: int, y: int) -> bytes:
        depth = radius - hypot(max(0, x + 0.5 - middle), max(0, y + 0.5 - middle)) + 0.5
        cover = min(depth, 1, stroke + 1 - depth if stroke else 1)
        return bytes((255, 255, 255, round(255 * max(0, cover))))

    half = range(radius + middle)
    rights = ([pixel(x, y) for x in half] for y in half)
    rows = [b"".join((*reversed(right), *right)) for right in rights]
    texture = Texture.create(size=(2 * len(half),) * 2, colorfmt="rgba")
    texture.blit_buffer(b"".join((*reversed(rows), *rows)), colorfmt="rgba")
    return texture


def _words(words: Words, frame: Frame) -> Iterator[object]:
    centre_x, centre_y = frame.pixels(*words.box.centre)
    size = lettering.fit(words, frame.unit).size
    if words.quarters:
        yield PushMatrix()
        yield Rotate(angle=-90 * words.quarters, origin=(centre_x, centre_y))
    for line, box in lettering.set_lines(words, frame.unit):
        x, baseline = centre_x + round(box.x), centre_y - round(box.bottom)
        for run in lettering.runs(line, size, words.bold):
            if run.text.strip():
                texture = lettering.rendered(run).texture
                y = baseline + lettering.ascent(run) - texture.height
                yield Rectangle(texture=texture, pos=(x, y), size=texture.size)
            x += lettering.advance(run)
    if words.quarters:
        yield PopMatrix()
