"""The picture, kept in a texture in which only the parts that have changed are drawn again."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from kivy.graphics import Fbo, InstructionGroup
from kivy.graphics.opengl import GL_SCISSOR_TEST, glDisable, glEnable, glScissor

from ui.paint.box import Box
from ui.paint.shapes import Fill, Shape, bounds
from ui.render.drawing import Frame, instructions

# This is a few screens' worth, so that going back to a screen prepares nothing anew.
SHAPES_KEPT = 1200
# Each patch is a separate pass over the picture, so beyond this many they are joined into one.
MOST_PATCHES = 30


_Rect = tuple[int, int, int, int]  # These are its left, bottom, right and top, in pixels.


@dataclass(frozen=True, eq=False, slots=True)
class _Prepared:
    """A shape that is ready to draw."""

    instructions: InstructionGroup
    bounds: _Rect
    hides: _Rect | None  # Nothing that lies beneath the shape can be seen in this part of it.


class Painter:
    """It lasts for as long as the window keeps its size. A picture must cover all of its area."""

    def __init__(self, size: tuple[int, int], unit: float) -> None:
        self.size = size
        self._fbo = Fbo(size=size)
        self._fbo.texture.mag_filter = self._fbo.texture.min_filter = "nearest"
        self._frame = Frame(0, size[1], unit)
        self._drawn: dict[_Prepared, None] = {}
        self._kept: OrderedDict[Shape, _Prepared] = OrderedDict()

    @property
    def texture(self) -> object:
        return self._fbo.texture

    def draw(self, shapes: Sequence[Shape]) -> bool:
        """Bring the texture up to date, and say whether any of it changed."""
        old, new = self._drawn, dict.fromkeys(map(self._prepared, shapes))
        self._drawn = new
        if [shape for shape in old if shape in new] != [shape for shape in new if shape in old]:
            patches = [(0, 0, *self.size)]  # The same shapes now lie in another order.
        else:
            patches = _patches(shape.bounds for shape in old.keys() ^ new.keys())
        for patch in patches:
            self._draw_patch(patch)
        while len(self._kept) > max(SHAPES_KEPT, len(new)):
            # A group and its instructions refer to each other. Emptying it frees them now, where
            # the garbage collector would free thousands at once in the middle of some later tap.
            self._kept.popitem(last=False)[1].instructions.clear()
        return bool(patches)

    def _draw_patch(self, patch: _Rect) -> None:
        left, bottom, right, top = patch
        needed = []
        for shape in reversed(self._drawn):
            if _overlap(shape.bounds, patch):
                needed.append(shape.instructions)
                if shape.hides and _union(shape.hides, patch) == shape.hides:
                    break
        for each in reversed(needed):
            self._fbo.add(each)
        glEnable(GL_SCISSOR_TEST)
        glScissor(left, bottom, right - left, top - bottom)
        self._fbo.draw()
        glDisable(GL_SCISSOR_TEST)
        self._fbo.clear()

    def _prepared(self, shape: Shape) -> _Prepared:
        if prepared := self._kept.get(shape):
            self._kept.move_to_end(shape)
            return prepared
        hides = None
        if isinstance(shape, Fill) and not shape.stroke and shape.colour[3] == 1:
            hides = self._rect(shape.box.inset(shape.radius / 2))
        prepared = self._kept[shape] = _Prepared(
            instructions(shape, self._frame),
            self._rect(bounds(shape)),
            hides,
        )
        return prepared

    def _rect(self, box: Box) -> _Rect:
        left, bottom, w, h = self._frame.rectangle(box)
        return (
            max(0, left),
            max(0, bottom),
            min(left + w, self.size[0]),
            min(bottom + h, self.size[1]),
        )


def _overlap(one: _Rect, other: _Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _union(one: _Rect, other: _Rect) -> _Rect:
    return (
        min(one[0], other[0]),
        min(one[1], other[1]),
        max(one[2], other[2]),
        max(one[3], other[3]),
    )


def _patches(changed: Iterable[_Rect]) -> list[_Rect]:
    """A few rectangles, none overlapping another, that cover everything that has changed."""
    patches: list[_Rect] = []
    # The largest come first, because they usually swallow the rest.
    for rect in sorted(changed, key=lambda r: (r[0] - r[2]) * (r[3] - r[1])):
        while touching := [patch for patch in patches if _overlap(patch, rect)]:
            patches = [patch for patch in patches if patch not in touching]
            rect = reduce(_union, touching, rect)
        if rect[0] < rect[2] and rect[1] < rect[3]:
            patches.append(rect)
    return patches if len(patches) <= MOST_PATCHES else [reduce(_union, patches)]
