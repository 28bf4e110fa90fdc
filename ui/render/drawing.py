"""Shapes as Kivy's canvas instructions."""

from collections.abc import Iterator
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

from ui.paint.box import Box
from ui.paint.shapes import Dots, Fill, Glow, Points, Shape, Sign, Stroke, Words
from ui.render import lettering, textures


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
    group.add(Color(1, 1, 1, 1) if isinstance(shape, Glow) else Color(*shape.colour))
    for instruction in _parts(shape, frame):
        group.add(instruction)
    return group


def _parts(shape: Shape, frame: Frame) -> Iterator[object]:
    match shape:
        case Fill():
            yield _fill(shape, frame)
        case Glow(box, colour, edge):
            left, bottom, w, h = frame.rectangle(box)
            yield Rectangle(texture=textures.glow(colour, edge), pos=(left, bottom), size=(w, h))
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
            dot = textures.disc(pixels, middle=0)
            yield Point(points=frame.flat(centres), pointsize=pixels, texture=dot)
        case Stroke(points, _, width):
            flat = frame.flat(points, whole=False)
            yield SmoothLine(points=flat, width=width * frame.unit / 2)


def _fill(fill: Fill, frame: Frame) -> object:
    left, bottom, w, h = frame.rectangle(fill.box)
    radius = min(round(fill.radius * frame.unit), min(w, h) // 2)
    if radius < 1:
        return Rectangle(pos=(left, bottom), size=(w, h))
    # A disc that is stretched at its middle makes a smooth rounded box in one draw call.
    disc = textures.disc(radius, fill.stroke * frame.unit)
    return BorderImage(texture=disc, pos=(left, bottom), size=(w, h), border=(radius,) * 4)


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
