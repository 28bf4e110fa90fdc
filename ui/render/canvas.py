"""The app's one widget. It draws what a pen collected, and turns touches into actions."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Protocol

from kivy.uix.widget import Widget

from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action, Fill, Shape, Target
from ui.render.bounce import BounceGuard
from ui.render.drawing import Frame, instructions

STRETCH = 1.25
SHAPES_KEPT = 900  # a few screens' worth, so that going back draws nothing anew


class Content(Protocol):
    @property
    def size(self) -> tuple[int, int]:
        """The least room that the picture needs, in units."""

    def picture(self, box: Box) -> Pen: ...

    def act(self, action: Action | None) -> None: ...

    def key_meaning(self) -> object:
        """Something that differs whenever the keys have come to mean something else."""


class CanvasWidget(Widget):
    def __init__(self, content: Content, clock: Callable[[], float]) -> None:
        super().__init__()
        self.content = content
        self.pen = Pen()
        self.frame = Frame(0, 0, 1)
        self.changed: Callable[[], object] = lambda: None
        self._clock = clock
        self._guard = BounceGuard()
        self._drawn: list[Shape] = []
        self._kept: OrderedDict[Shape, object] = OrderedDict()
        self._held: dict[int, Target] = {}
        self.bind(size=self.repaint, pos=self.repaint)

    def repaint(self, *_: object) -> None:
        """Draw the content as it is now. If nothing has changed, the canvas is left alone."""
        least_w, least_h = self.content.size
        unit = max(0.1, min(self.width / least_w, self.height / least_h))
        # A window of an odd shape gets margins, and not cards stretched out of theirs.
        w = min(max(least_w, self.width / unit), least_w * STRETCH)
        h = min(max(least_h, self.height / unit), least_h * STRETCH)
        frame = Frame(
            round(self.center_x - w * unit / 2), round(self.center_y + h * unit / 2), unit
        )
        if frame != self.frame:
            self.frame, self._drawn = frame, []
            self._kept.clear()
        self.pen = self.content.picture(Box(0, 0, w, h))
        shapes = list(dict.fromkeys(self.pen.shapes))
        if shapes != self._drawn:
            self._drawn = shapes
            self.canvas.clear()
            for shape in shapes:
                self.canvas.add(self._instructions(shape))
            self.changed()

    def _instructions(self, shape: Shape) -> object:
        if shape in self._kept:
            self._kept.move_to_end(shape)
        else:
            self._kept[shape] = instructions(shape, self.frame)
            if len(self._kept) > SHAPES_KEPT:
                self._kept.popitem(last=False)
        return self._kept[shape]

    def on_touch_down(self, touch: Any) -> bool:  # noqa: ANN401
        if getattr(touch, "button", None) not in (None, "left"):
            return True
        spot = self.frame.units(*touch.pos)
        target = self.pen.hit(*spot)
        if target and target.on_down:
            self._held[touch.uid] = target
            self.content.act(target.on_down)
        elif target and self._guard.allows(self._clock(), spot, self._meaning(target)):
            self._held[touch.uid] = target
        self._highlight()
        return True

    def on_touch_up(self, touch: Any) -> bool:  # noqa: ANN401
        held = self._held.pop(touch.uid, None)
        self._highlight()
        if held and held.on_down:
            self.content.act(held.action)
        elif held:
            # The key is looked up again: a button or a card may have changed it meanwhile.
            spot = self.frame.units(*touch.pos)
            target = self.pen.hit(*spot)
            now = self._clock()
            if target and target[:2] == held[:2]:
                meaning = self._meaning(target)
                if self._guard.allows(now, spot, meaning):
                    self._guard.tapped(now, spot, meaning)
                    self.content.act(target.action)
        return True

    def _meaning(self, target: Target) -> object:
        return target.box, target.label, self.content.key_meaning()

    def _highlight(self) -> None:
        self.canvas.after.clear()
        for target in self._held.values():
            if target.radius:
                glow = Fill(target.box, theme.PRESSED, target.radius)
                self.canvas.after.add(instructions(glow, self.frame))
        self.changed()
