"""The picture, kept in a texture in which only the parts that have changed are drawn again."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from kivy.graphics import Fbo
from kivy.graphics.opengl import GL_SCISSOR_TEST, glDisable, glEnable, glScissor

from ui.paint.box import Box
from ui.paint.shapes import Shape, bounds
from ui.render.drawing import Frame, instructions

# This is a few screens' worth, so that going back to a screen prepares nothing anew.
SHAPES_KEPT = 1200
# Each patch is a separate pass over the picture, so beyond this many they are joined into one.
MOST_PATCHES = 6


class _Prepared(NamedTuple):
    bounds: Box
    instructions: object


class Painter:
    """It lasts for as long as the window keeps its size. A picture must cover all of its area."""

    def __init__(self, size: tuple[int, int], unit: float) -> None:
        self.size = size
        self._fbo = Fbo(size=size)
        self._frame = Frame(0, size[1], unit)
        self._whole = Box(0, 0, size[0] / unit, size[1] / unit)
        self._drawn: dict[Shape, _Prepared] = {}
        self._kept: OrderedDict[Shape, _Prepared] = OrderedDict()

    @property
    def texture(self) -> object:
        return self._fbo.texture

    def draw(self, shapes: Sequence[Shape]) -> bool:
        """Bring the texture up to date, and say whether any of it changed."""
        old, new = self._drawn, {shape: self._prepared(shape) for shape in shapes}
        self._drawn = new
        if [shape for shape in old if shape in new] != [shape for shape in new if shape in old]:
            patches = [self._whole]  # The same shapes now lie in another order.
        else:
            patches = _patches((old | new)[shape].bounds for shape in old.keys() ^ new.keys())
        for patch in patches:
            self._draw_patch(patch)
        return bool(patches)

    def _draw_patch(self, patch: Box) -> None:
        # Rounding can reach a little past the patch, so shapes just outside it are drawn too.
        reach = patch.inset(-1 / self._frame.unit)
        for prepared in self._drawn.values():
            if prepared.bounds.overlaps(reach):
                self._fbo.add(prepared.instructions)
        glEnable(GL_SCISSOR_TEST)
        glScissor(*self._frame.rectangle(patch))
        self._fbo.draw()
        glDisable(GL_SCISSOR_TEST)
        self._fbo.clear()

    def _prepared(self, shape: Shape) -> _Prepared:
        if prepared := self._kept.get(shape):
            self._kept.move_to_end(shape)
            return prepared
        prepared = self._kept[shape] = _Prepared(bounds(shape), instructions(shape, self._frame))
        if len(self._kept) > SHAPES_KEPT:
            self._kept.popitem(last=False)
        return prepared


def _patches(changed: Iterable[Box]) -> list[Box]:
    """A few boxes, none overlapping another, that cover everything that has changed."""
    patches: list[Box] = []
    for box in changed:
        while touching := [patch for patch in patches if patch.overlaps(box)]:
            patches = [patch for patch in patches if patch not in touching]
            box = reduce(Box.joined, touching, box)
        patches.append(box)
    return patches if len(patches) <= MOST_PATCHES else [reduce(Box.joined, patches)]
