"""The app's one Kivy widget. It shows what a pen collected, and turns touches into actions."""

from collections.abc import Callable
from functools import partial
from math import dist, inf
from typing import Any, NamedTuple, Protocol

from kivy.clock import Clock
from kivy.uix.widget import Widget

from ui.paint import theme
from ui.paint.box import Box, Point
from ui.paint.pen import Pen, Ruler
from ui.paint.shapes import Action, Drag, Fill, Shape, Stroke, Target
from ui.render import lettering
from ui.render.drawing import Frame
from ui.render.painter import Painter
from ui.render.surfaces import InTexture, Surface

SAME_SPOT = 40  # Two touches within this many units could be one finger bouncing.
BOUNCE = 0.1  # Nobody means to tap one key twice within this many seconds.
NEW_KEY = 0.35  # Nobody reads a key that has just changed within this many seconds.

# One line, from the tip, goes round the arrow's head and down its tail.
_LINE = ((0, 0), (0, 14), (3, 9), (10, 10), (0, 0), (8, 19))
_BODY, _EDGE = 5, 8

STRETCH = 1.25  # A picture is drawn at most this much wider or taller than its least size.
SWIPE = 40  # A finger that travels this many units up or down is swiping, not tapping.

# A wheel turns a page at each notch, but no sooner than this many seconds after the last page.
NOTCH = 0.2
# A touchpad sends a flood of steps, each this soon after the last. That turns pages more slowly.
FLOOD, FLOODED_PAGE = 0.15, 0.8
_WHEEL = {"scrollup": 1, "scrolldown": -1}  # Kivy names them for the way that the list moves.


class Wheel:
    def __init__(self) -> None:
        self._step = 0
        self._stepped = self._turned = -inf

    def turns_a_page(self, now: float, step: int) -> bool:
        goes_on = step == self._step and now - self._stepped < FLOOD
        self._step, self._stepped = step, now
        if now - self._turned < (FLOODED_PAGE if goes_on else NOTCH):
            return False
        self._turned = now
        return True


class BounceGuard:
    """`meaning` is anything that is equal for two touches only if they would do the same thing."""

    def __init__(self) -> None:
        self._last: tuple[float, Point, object] | None = None

    def tapped(self, now: float, spot: Point, meaning: object) -> None:
        self._last = now, spot, meaning

    def allows(self, now: float, spot: Point, meaning: object) -> bool:
        if self._last is None:
            return True
        then, last_spot, last_meaning = self._last
        wait = BOUNCE if meaning == last_meaning else NEW_KEY
        return dist(spot, last_spot) > SAME_SPOT or now - then >= wait


def arrow(tip: Point) -> list[Shape]:
    points = tuple((tip[0] + x, tip[1] + y) for x, y in _LINE)
    return [Stroke(points, theme.INK, _EDGE), Stroke(points, theme.IVORY, _BODY)]


class Content(Protocol):
    """What the widget shows."""

    @property
    def size(self) -> tuple[int, int]:
        """The least room that the picture needs, in units."""

    def picture(self, box: Box, ruler: Ruler) -> Pen: ...

    def act(self, action: Action | None) -> None: ...

    def ignore(self, spot: Point, why: str) -> None:
        """Say why a touch at this spot did nothing."""

    def key_meaning(self) -> object:
        """Something that changes whenever the keys come to mean something else."""


class _Finger(NamedTuple):
    start: Point
    target: Target | None


class _Carried(NamedTuple):
    drag: Drag
    start: Point
    way: Point = (0, 0)


class CanvasWidget(Widget):
    def __init__(self, content: Content, clock: Callable[[], float]) -> None:
        super().__init__()
        self.content = content
        self.pen = Pen(lettering.width)
        self.frame = Frame(0, 0, 1)
        self.surface: Surface = InTexture()
        self._clock = clock
        self._guard, self._wheel = BounceGuard(), Wheel()
        self._painter: Painter | None = None
        self._fingers: dict[int, _Finger] = {}
        self._carrying: dict[int, _Carried] = {}
        self._pointer: Point | None = None
        self._repaint_later = Clock.create_trigger(self.repaint, -1)
        self._draw_later = Clock.create_trigger(self._draw, -1)
        self.bind(size=self.repaint, pos=self.repaint)

    def repaint_soon(self) -> None:
        """Repaint just before the next frame is drawn, however often this is called until then."""
        self._draw_later.cancel()
        self._repaint_later()

    def _catch_up(self) -> None:
        """A touch must land on the keys as they are now, even if they have not been drawn yet."""
        if self._repaint_later.is_triggered:
            self.repaint()

    def repaint(self, *_: object) -> None:
        """Paint the content as it is now, and draw it."""
        self._repaint_later.cancel()
        least_w, least_h = self.content.size
        unit = max(0.1, min(self.width / least_w, self.height / least_h))
        # A window of an odd shape gets margins, so that cards are not stretched out of theirs.
        w = min(max(least_w, self.width / unit), least_w * STRETCH)
        h = min(max(least_h, self.height / unit), least_h * STRETCH)
        frame = Frame(
            round(self.center_x - w * unit / 2), round(self.center_y + h * unit / 2), unit
        )
        area = Box(0, 0, w, h)
        if self._painter is None or (frame, area) != (self.frame, self._painter.area):
            self.surface.resize(self.canvas, (round(self.width), round(self.height)))
            self.frame, self._painter = frame, Painter(self.surface, frame, area)
        self.pen = self.content.picture(area, lettering.width)
        self._draw()

    def _draw(self, *_: object) -> None:
        """Draw the last picture that was painted, with a highlight under each finger."""
        self._draw_later.cancel()
        held = (target for _, target in self._fingers.values() if target and target.radius)
        highlights = [Fill(target.box, theme.PRESSED, target.radius) for target in held]
        pointer = arrow(self.frame.units(*self._pointer)) if self._pointer else []
        if self._painter:
            self._painter.draw([*self.pen.shapes, *highlights, *pointer])

    def draw_whole(self, *_: object) -> None:
        """Draw all of the picture again, on a surface that has lost it."""
        if self._painter:
            self._painter.draw_whole()

    def show_pointer(self, pixels: Point | None) -> None:
        if pixels != self._pointer:
            self._pointer = pixels
            self._draw_later()

    def on_touch_down(self, touch: Any) -> bool:  # noqa: ANN401
        button = getattr(touch, "button", None)
        if button in (None, "left"):
            self.finger_down(touch.uid, touch.pos)
        elif button in _WHEEL:
            self.scroll(touch.pos, _WHEEL[button])
        return True

    def scroll(self, pixels: Point, step: int) -> None:
        """Turn a page of the list that is under the pointer, or else of the nearest one."""
        self._catch_up()
        spot = self.frame.units(*pixels)
        if self.pen.swipes and self._wheel.turns_a_page(self._clock(), step):
            swipe = min(
                self.pen.swipes, key=lambda s: (not s.box.holds(*spot), dist(s.box.centre, spot))
            )
            self.content.act(partial(swipe.turn, step))

    def on_touch_move(self, touch: Any) -> bool:  # noqa: ANN401
        self.finger_at(touch.uid, touch.pos)
        return True

    def on_touch_up(self, touch: Any) -> bool:  # noqa: ANN401
        self.finger_up(touch.uid, touch.pos)
        return True

    def finger_down(self, number: int, pixels: Point) -> None:
        self._catch_up()
        spot = self.frame.units(*pixels)
        target = self.pen.hit(*spot)
        drag = next((drag for drag in reversed(self.pen.drags) if drag.box.holds(*spot)), None)
        if drag and not target:
            self._carrying[number] = _Carried(drag, spot)
            return
        if target and target.on_down:
            self.content.act(target.on_down)
        elif target and target.action and self._is_bounce(spot, target):
            return
        self._fingers[number] = _Finger(spot, target)
        self._draw_later()

    def finger_at(self, number: int, pixels: Point) -> None:
        """Only a finger that is carrying something is followed."""
        if carried := self._carrying.get(number):
            x, y = self.frame.units(*pixels)
            if (way := (x - carried.start[0], y - carried.start[1])) != carried.way:
                self._carrying[number] = carried._replace(way=way)
                self.content.act(partial(carried.drag.carried, way))

    def finger_up(self, number: int, pixels: Point | None) -> None:
        """With no place, the finger was lost, and it neither taps nor swipes."""
        if pixels:
            self.finger_at(number, pixels)
        if carried := self._carrying.pop(number, None):
            self.content.act(partial(carried.drag.dropped, carried.way))
        finger = self._fingers.pop(number, None)
        self._draw_later()
        if finger is None:
            return
        self._catch_up()
        if finger.target and finger.target.on_down:
            self.content.act(finger.target.action)
        elif pixels:
            self._swipe_or_tap(finger, self.frame.units(*pixels))

    def _swipe_or_tap(self, finger: _Finger, spot: Point) -> None:
        rise = finger.start[1] - spot[1]
        swipe = next((s for s in self.pen.swipes if s.box.holds(*finger.start)), None)
        if swipe and abs(rise) >= SWIPE:
            self.content.act(partial(swipe.turn, 1 if rise > 0 else -1))
        elif finger.target:
            self._tap(spot, finger.target)

    def _tap(self, spot: Point, held: Target) -> None:
        # The key is looked up again, because a button or a card may have changed it meanwhile.
        target = self.pen.hit(*spot)
        if target is None or target[:2] != held[:2]:
            return
        if target.excuse:
            self.content.ignore(spot, target.excuse)
        elif not self._is_bounce(spot, target):
            self._guard.tapped(self._clock(), spot, self._meaning(target))
            self.content.act(target.action)

    def _is_bounce(self, spot: Point, target: Target) -> bool:
        """Whether to ignore this touch. If so, the screen says that it was ignored."""
        if self._guard.allows(self._clock(), spot, self._meaning(target)):
            return False
        self.content.ignore(spot, "Too quick: that tap was ignored")
        return True

    def _meaning(self, target: Target) -> object:
        return target.box, target.label, self.content.key_meaning()
