"""Drawing again only those parts of the picture that have changed."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from kivy.graphics import InstructionGroup

from ui.paint.box import Box
from ui.paint.shapes import Fill, Picture, Shape, bounds
from ui.render.drawing import Frame, instructions
from ui.render.surfaces import Rect, Surface

# This is a few screens' worth, so that going back to a screen prepares nothing anew.
SHAPES_KEPT = 1200
# Each patch is a separate pass over the picture, so beyond this many they are joined into one.
MOST_PATCHES = 30


@dataclass(frozen=True, eq=False, slots=True)
class _Prepared:
    """A shape that is ready to draw."""

    instructions: InstructionGroup
    bounds: Rect
    hides: Rect | None  # Nothing that lies beneath the shape can be seen in this part of it.


class Painter:
    """It lasts for as long as the window keeps its size. A picture must cover all of its area."""

    def __init__(self, surface: Surface, frame: Frame, area: Box) -> None:
        self.frame, self.area = frame, area
        self._surface = surface
        left, bottom, w, h = frame.rectangle(area)
        self._whole = left, bottom, left + w, bottom + h
        self._drawn: dict[_Prepared, None] = {}
        self._kept: OrderedDict[Shape, _Prepared] = OrderedDict()
        self._pictures: dict[Picture, _Prepared] = {}

    def draw(self, shapes: Sequence[Shape]) -> None:
        """Bring the screen up to date. If nothing has changed, the window is left alone."""
        old, new = self._drawn, dict.fromkeys(map(self._prepared, shapes))
        self._drawn = new
        if [shape for shape in old if shape in new] != [shape for shape in new if shape in old]:
            patches = [self._whole]  # The same shapes now lie in another order.
        else:
            patches = _patches(shape.bounds for shape in old.keys() ^ new.keys())
        for patch in patches:
            self._draw_patch(patch)
        if patches:
            self._surface.show(patches)
        # A camera's picture is large and private, and never comes again.
        for picture in [picture for picture, kept in self._pictures.items() if kept not in new]:
            self._pictures.pop(picture).instructions.clear()
        while len(self._kept) > max(SHAPES_KEPT, len(new)):
            # A group and its instructions refer to each other. Emptying it frees them now, where
            # the garbage collector would free thousands at once in the middle of some later tap.
            self._kept.popitem(last=False)[1].instructions.clear()

    def draw_whole(self) -> None:
        self._draw_patch(self._whole)

    def _draw_patch(self, patch: Rect) -> None:
        needed = []
        for shape in reversed(self._drawn):
            if _overlap(shape.bounds, patch):
                needed.append(shape.instructions)
                if shape.hides and _holds(shape.hides, patch):
                    break
        self._surface.draw(needed[::-1], patch)

    def _prepared(self, shape: Shape) -> _Prepared:
        if prepared := self._kept.get(shape):
            self._kept.move_to_end(shape)
            return prepared
        if isinstance(shape, Picture):
            if shape not in self._pictures:
                rect = self._rect(shape.box)
                self._pictures[shape] = _Prepared(instructions(shape, self.frame), rect, rect)
            return self._pictures[shape]
        hides = None
        if isinstance(shape, Fill) and not shape.stroke and shape.colour[3] == 1:
            hides = self._rect(shape.box.inset(shape.radius / 2))
        prepared = _Prepared(instructions(shape, self.frame), self._rect(bounds(shape)), hides)
        self._kept[shape] = prepared
        return prepared

    def _rect(self, box: Box) -> Rect:
        left, bottom, w, h = self.frame.rectangle(box)
        most = self._whole
        return (
            max(most[0], left),
            max(most[1], bottom),
            min(left + w, most[2]),
            min(bottom + h, most[3]),
        )


def _overlap(one: Rect, other: Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _holds(one: Rect, other: Rect) -> bool:
    return one[0] <= other[0] and one[1] <= other[1] and one[2] >= other[2] and one[3] >= other[3]


def _union(one: Rect, other: Rect) -> Rect:
    return (
        min(one[0], other[0]),
        min(one[1], other[1]),
        max(one[2], other[2]),
        max(one[3], other[3]),
    )


def _patches(changed: Iterable[Rect]) -> list[Rect]:
    """A few rectangles, none overlapping another, that cover everything that has changed."""
    patches: list[Rect] = []
    # The largest come first, because they usually swallow the rest.
    for rect in sorted(changed, key=lambda r: (r[0] - r[2]) * (r[3] - r[1])):
        if any(_holds(patch, rect) for patch in patches):
            continue
        while touching := [patch for patch in patches if _overlap(patch, rect)]:
            patches = [patch for patch in patches if patch not in touching]
            rect = reduce(_union, touching, rect)
        if rect[0] < rect[2] and rect[1] < rect[3]:
            patches.append(rect)
    return patches if len(patches) <= MOST_PATCHES else [reduce(_union, patches)]
